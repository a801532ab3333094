"""The files under a folder of labelled photos, and which belong together."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import charset_normalizer
import yaml

from pylonsight_models.picture import PHOTO_SUFFIXES
from pylonsight_models.predict import files_under

PICTURE_SUFFIXES = (*PHOTO_SUFFIXES, ".bmp", ".tif", ".tiff")
_SPLITS = {
    **dict.fromkeys(("train", "training", "trainval"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}
_PLUMBING = {"annotations", "labels", "images", "jpegimages", "xml"}


def read_text(path: Path) -> str:
    return str(charset_normalizer.from_path(path).best() or "")


def _split_in(name: str) -> str:
    return next((_SPLITS[w] for w in re.findall(r"[a-z]+", name.lower()) if w in _SPLITS), "")


class Files:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.paths = files_under(folder)
        self._pictures: dict[str, list[Path]] = defaultdict(list)
        self._listed: dict[str, str] = {}
        self._classes: dict[Path, dict[int, str]] = {}
        for path in self.paths:
            suffix = path.suffix.lower()
            if suffix in PICTURE_SUFFIXES:
                for key in (path.name, path.stem):
                    self._pictures[key.casefold()].append(path)
            elif suffix in (".yaml", ".yml", ".names") or path.name.lower() == "classes.txt":
                if classes := _class_names(path):
                    self._classes.setdefault(path.parent, classes)
            elif suffix == ".txt" and (split := _SPLITS.get(path.stem.lower())):
                for line in read_text(path).splitlines():
                    stem = _as_path(line).stem.casefold()
                    # VOC lists its val photos under trainval as well.
                    if split != "train" or stem not in self._listed:
                        self._listed[stem] = split

    def picture(self, names: Sequence[str], label: Path) -> Path | None:
        """Of several with one name, the one whose place is most like the label file's."""
        for name in map(_as_path, names):
            found = self._pictures.get(name.name.casefold()) or self._pictures.get(
                name.stem.casefold() if name.suffix.lower() in PICTURE_SUFFIXES else "", []
            )
            outside = ".." in name.parts and name.suffix.lower() in PICTURE_SUFFIXES
            if outside and (label.parent / name).is_file():
                return label.parent / name
            if len(found) < 2:
                if found:
                    return found[0]
                continue
            if (beside := Path(os.path.normpath(label.parent / name))) in found:
                return beside
            wanted = {*label.parent.parts, *name.parent.parts, label.stem}
            fits = sorted((len(wanted & set(path.parent.parts)), path) for path in found)
            if fits[-1][0] == fits[-2][0]:
                raise ValueError(f"it may label {fits[-1][1]} or {fits[-2][1]}: rename one")
            return fits[-1][1]
        return None

    def classes(self, label: Path) -> dict[int, str] | None:
        """YOLO's class names: from the nearest folder above, or the only list that there is."""
        above = [self._classes[parent] for parent in label.parents if parent in self._classes]
        return next(iter(above or list(self._classes.values()) * (len(self._classes) == 1)), None)

    def split(self, label: Path, picture: Path, shared: bool) -> str:
        """From a list of names, else from the nearest folder; or a `shared` label file's name."""
        if not shared and (listed := self._listed.get(picture.stem.casefold())):
            return listed
        names = [label.stem] * shared
        for path in (label, picture):
            names += reversed(path.parent.relative_to(self.folder).parts)
        own = _SPLITS.get(self.folder.resolve().name.lower(), "")
        return next(filter(None, map(_split_in, names)), own)

    def source(self, label: Path, shared: bool) -> str:
        """Each folder with a COCO file is a source of its own, and any other is part of one."""
        inner = label.parent.relative_to(self.folder).parts if shared else ()
        parts = [*self.folder.resolve().parts, *inner]
        return next(p for p in reversed(parts) if p.lower() not in {*_PLUMBING, *_SPLITS})


def _as_path(text: str) -> PurePosixPath:
    return PurePosixPath(text.strip().replace("\\", "/"))


def _class_names(path: Path) -> dict[int, str]:
    text = read_text(path)
    if path.suffix.lower() not in (".yaml", ".yml"):
        return dict(enumerate(line.strip() for line in text.strip().splitlines()))
    try:
        # This loader keeps a class called "no" or "007" as it is written.
        document = yaml.load(text, yaml.BaseLoader)
        names = document.get("names", []) if isinstance(document, dict) else []
        pairs = names.items() if isinstance(names, dict) else enumerate(names)
        return {int(number): str(name) for number, name in pairs}
    except (yaml.YAMLError, ValueError) as error:
        raise ValueError(f"{path}: {' '.join(str(error).split())}") from error
