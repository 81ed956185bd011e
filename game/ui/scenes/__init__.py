"""One package a screen. A scene shows events and sends actions; it never decides a rule."""
