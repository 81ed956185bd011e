"""Plays in the lab with the pointer."""


def on_screen(window, place_mm):
    return window.scene.camera.to_screen(place_mm)


def wait_for_rest(window):
    window.frame()
    window.until(lambda: not window.scene.moving)


def hold(window, toy, place_mm):
    window.pick(("toy", toy))
    window.move(on_screen(window, place_mm))
    wait_for_rest(window)


def drop(window, toy, place_mm):
    hold(window, toy, place_mm)
    window.click(on_screen(window, place_mm))
    window.until(lambda: not window.scene.hand)
    wait_for_rest(window)


def drag(window, start, end):
    window.move(start)
    window.press(start)
    window.move(end)
    window.release(end)
    wait_for_rest(window)
