"""What resvg, an independent renderer, shows of a drawing. Millimetres on the page; y is up."""

import io
import re
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import resvg_py
import shapely
from PIL import Image

SVG = "http://www.w3.org/2000/svg"


class Measure(NamedTuple):
    area: float
    centre: np.ndarray
    size: np.ndarray

    @classmethod
    def of(cls, region):
        corners = shapely.get_coordinates(region)
        return cls(region.area, np.array(region.centroid.coords[0]), np.ptp(corners, axis=0))

    def differs(self, other):
        """The largest of the three differences, as a share of the area or of the longer side."""
        lengths = np.abs([*(self.centre - other.centre), *(self.size - other.size)])
        return max(abs(self.area / other.area - 1), lengths.max() / other.size.max())


class View(NamedTuple):
    left: float
    top: float
    px_a_mm: float
    size_px: tuple[int, int]

    @classmethod
    def round(cls, bounds, px):
        left, bottom, right, top = bounds
        margin = max(right - left, top - bottom) / 20
        scale = px / 22 / margin
        size = (round((side + 2 * margin) * scale) for side in (right - left, top - bottom))
        return cls(left - margin, top + margin, scale, tuple(size))

    def in_px(self, region):
        return shapely.transform(region, lambda xy: (xy - self[:2]) * (1, -1) * self.px_a_mm)

    def render(self, root):
        """As RGBA, with what lies beyond the page too."""
        root = ElementTree.fromstring(ElementTree.tostring(root))
        root.set("overflow", "visible")
        if "viewBox" in root.attrib and "%" in root.get("width", "%"):
            *_, root.attrib["width"], root.attrib["height"] = root.get("viewBox").split()
        width, height = map(str, self.size_px)
        page = ElementTree.Element(f"{{{SVG}}}svg", width=width, height=height)
        place = f"scale({self.px_a_mm}) translate({-self.left} {self.top}) scale({25.4 / 96})"
        ElementTree.SubElement(page, f"{{{SVG}}}g", transform=place).append(root)
        text = ElementTree.tostring(page, "unicode")
        png = resvg_py.svg_to_bytes(text, dpi=96, skip_system_fonts=True)
        return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGBA"))

    def measure(self, cover):
        """Of an image in which each pixel is covered from 0 to 1."""
        sums = cover.sum(axis=0), cover.sum(axis=1)
        middle = np.array([np.average(np.arange(len(s)) + 0.5, weights=s) for s in sums])
        size = np.array([np.ptp(np.flatnonzero(s > 0.1)) + 0.5 for s in sums])
        centre = self[:2] + middle * (1, -1) / self.px_a_mm
        return Measure(cover.sum() / self.px_a_mm**2, centre, size / self.px_a_mm)


def seen(text):
    """Of all that is painted, with the centre taken from the top left of the box round it."""
    png = resvg_py.svg_to_bytes(
        re.sub(r"(?<=\d)MM", "mm", text), dpi=96, zoom=2, skip_system_fonts=True
    )
    image = Image.open(io.BytesIO(bytes(png))).getchannel("A")
    image = image.crop(image.getbbox())
    return View(0, 0, 2 * 96 / 25.4, image.size).measure(np.asarray(image) / 255)
