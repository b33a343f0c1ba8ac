"""`python -m tests.kept.keep` writes all that this version can store into its format's folder.

Once a format is released, its folder never changes again: add its digests to `released.py`.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.formats.campaign.layout import VERSION
from tests.kept.making.everything import write_everything
from tests.kept.making.gaps import gaps
from tests.kept.released import DIGESTS

LATEST = Path(__file__).parent / f"format-{VERSION}"


def keep(folder):
    if folder.name in DIGESTS:
        sys.exit(f"{folder.name} is released, and is never written again.")
    with TemporaryDirectory() as made:
        write_everything(Path(made))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(made, folder)
    missing, at_defaults = gaps(folder)
    print(f"Kept only at their defaults: {', '.join(at_defaults)}")
    if missing:
        sys.exit(f"No story in tests/kept/making stores these: {', '.join(missing)}")


if __name__ == "__main__":
    keep(LATEST)
