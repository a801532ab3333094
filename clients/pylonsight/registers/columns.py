"""The columns of a register, as people and programs name them."""

from collections.abc import Mapping

from pylonsight.tables import Columns

_THINGS = (
    "tower",
    "structure",
    "pylon",
    "pole",
    "support",
    "mast",
    "struct",
    "str",
    "twr",
    "asset",
)
_LABELS = ("id", "number", "no", "nr", "num", "code", "ref", "name", "")
_NAMES = {
    "tower_id": (
        *(f"{thing} {label}" for label in _LABELS[:-2] for thing in _THINGS),
        *(f"{thing} {label}" for label in _LABELS[-2:] for thing in _THINGS[:-1]),
        *("mastnummer", "杆塔号", "杆塔编号", "id", "ref", "asset name", "asset"),
        *("name", "number", "no", "nr", "code", "label", "osm id", "objectid", "fid"),
    ),
    "provisional_id": (),
    "line": (
        *(f"{thing} {label}" for thing in ("line", "circuit") for label in ("", *_LABELS)),
        *(
            "power line",
            "transmission line",
            "feeder",
            "route",
            "leitung",
            "ligne",
            "线路",
            "线路名称",
        ),
    ),
    "latitude": (
        "latitude",
        "lat",
        "gps latitude",
        "gps lat",
        "lat dd",
        "lat deg",
        "breite",
        "纬度",
    ),
    "longitude": (
        *("longitude", "lon", "long", "lng", "gps longitude", "gps lon", "gps long"),
        *("lon dd", "long dd", "lon deg", "länge", "经度"),
    ),
    "x": ("easting", "east", "x", "e", "point x", "x coord", "x coordinate", "utm x", "rechtswert"),
    "y": ("northing", "north", "y", "n", "point y", "y coord", "y coordinate", "utm y", "hochwert"),
    "point": ("wkt", "geometry", "geom", "coordinates", "lat lon", "lat long", "gps", "position"),
    "height_m": tuple(
        f"{thing} {word} {unit}"
        for thing in (*_THINGS, "total", "")
        for word in ("height", "höhe", "hauteur")
        for unit in ("m", "metres", "meters", "", "ft", "feet")
    ),
    "tower_type": (*(f"{thing} type" for thing in _THINGS[:-1]), "type", "typ", "design", "kind"),
    "position_error_m": ("position error m", "accuracy m", "accuracy"),
}
POSITIONS = ({"latitude", "longitude"}, {"x", "y"}, {"point"})


def register_columns(chosen: Mapping[str, str]) -> Columns:
    """`chosen` gives the heading of any column that is called something else."""
    if unknown := chosen.keys() - _NAMES.keys():
        raise ValueError(f"there is no column {min(unknown)}: there are {', '.join(_NAMES)}")
    names = {name: (heading,) for name, heading in chosen.items()}
    return Columns(
        names | {name: others for name, others in _NAMES.items() if name not in names},
        lambda found: "tower_id" in found and any(found >= p for p in POSITIONS),
        "a tower's id and its position. Call them tower_id, latitude and longitude, or "
        "say which they are, as in --column tower_id=HEADING",
        ranked=True,
    )
