"""The X-ray and the stability figure."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "figure.newtons": "{force:g} N",
    "figure.grams": "{mass:g} g",
    "figure.mm": "{length:g} mm",
    "figure.seconds": "{time:.2f} s",
    "xray.steady": "Steady",
    "xray.careful": "Careful",
    "xray.wobbly": "Wobbly",
    "xray.falling": "Gives way",
    "xray.centre": "Balance",
    "xray.weakest": "Weak spot",
    "xray.push": "Push",
}
