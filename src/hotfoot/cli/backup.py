"""hotfoot backup, and hotfoot restore"""

from pathlib import Path
from typing import Annotated

import typer

from hotfoot.cli.serve import Data

Target = Annotated[Path, typer.Argument(metavar="FILE", help="Such as campaign.hotfoot.")]
Source = Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a hotfoot.sqlite3.")]


def backup(file: Target, data: Data = None) -> None:
    """Copy all that the web table keeps to one file, even during play."""
    from hotfoot.files.disk import data_folder
    from hotfoot.hosting.backups.making import back_up

    contents, previous = back_up(data or data_folder(), file)
    print(f"Wrote {file}, with {contents}.")
    if previous:
        print(f"The backup that had that name is now {previous}")


def restore(file: Source, data: Data = None) -> None:
    """Put a backup in place of what is here, keeping a copy of that."""
    from hotfoot.files.disk import data_folder
    from hotfoot.hosting.backups.restoring import restore_folder

    folder = data or data_folder()
    done = restore_folder(folder, file)
    print(f"Restored {done.contents} to {folder}")
    if done.was_damaged:
        print(f"What was there before is damaged. It is kept as it stood, in {done.kept}")
    elif done.kept:
        print(f"What was there before is kept. To go back, restore {done.kept}")
