"""The PNG and GIF pictures of `cloudcastle stability`."""

import cloudcastle.game.ui  # noqa: F401  (it sets pygame's environment, so it must load first)
