import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from zipfile import ZipFile

import pytest

from hotfoot.engine.chase import Chase
from hotfoot.errors import BadInput
from hotfoot.hosting import watching
from hotfoot.hosting.backups import archive, making, rows
from hotfoot.hosting.backups.making import back_up
from hotfoot.hosting.backups.restoring import restore_folder, restore_live
from hotfoot.hosting.host import Host
from hotfoot.hosting.refusals import Damaged, InUse, StorageError
from hotfoot.hosting.storage.database import FILE_NAME, MIGRATIONS, Database
from tests.hosting.table import start


def filled(folder, title):
    """A data folder with a chase of that title, a seat and a deck. Gives the Master's key."""
    with closing(Host(folder)) as host:
        table = asyncio.run(start(host))
        table.screen()
        host.database.write("UPDATE chases SET title = ?", title)
        host.decks.duplicate(host.decks.get("foot"))
        return host.master_key


def everything(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        return [line for line in connection.iterdump() if "'key','master'" not in line]


def key_of(folder):
    with closing(Host(folder)) as host:
        return host.master_key


def altered(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    filled(folder / "here", "Here"), filled(folder / "there", "There")
    back_up(folder / "there", folder / "there.hotfoot")
    return folder


@pytest.fixture
def here(originals, tmp_path):
    return shutil.copytree(originals / "here", tmp_path / "a folder?#%41")


@pytest.fixture
def there(originals, tmp_path):
    return shutil.copytree(originals / "there", tmp_path / "there")


@pytest.fixture
def backup(originals, tmp_path):
    """Of the folder `there`."""
    return shutil.copyfile(originals / "there.hotfoot", tmp_path / "there.hotfoot")


def refusal(folder, file):
    """Which must leave the folder as it was, to the byte."""
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(BadInput) as refused:
        restore_folder(folder, file)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
    assert str(refused.value).startswith(str(file))
    return str(refused.value)


def test_a_restore_keeps_the_key_and_a_copy_that_undoes_it(here, there, backup):
    before, key = everything(here), key_of(here)
    done = restore_folder(here, backup)
    assert str(done.contents) == "1 chase and 1 place or deck"
    assert everything(here) == everything(there) != before
    undone = restore_folder(here, done.kept)
    assert everything(here) == before and key_of(here) == key
    assert undone.kept != done.kept and undone.kept.parent == done.kept.parent == here


def test_neither_the_key_nor_what_was_deleted_travels(here, there, tmp_path):
    altered(here / FILE_NAME, "PRAGMA secure_delete = OFF; DELETE FROM shelf WHERE kind = 'deck'")
    assert b"foot 2" in (here / FILE_NAME).read_bytes()
    back_up(here, tmp_path / "out")
    with ZipFile(tmp_path / "out") as packed:
        held = packed.read(FILE_NAME)
    assert b"Here" in held and key_of(here).encode() not in held and b"foot 2" not in held
    assert restore_folder(tmp_path / "new", there / FILE_NAME).kept is None
    assert key_of(tmp_path / "new") != key_of(there)


def test_a_change_to_any_byte_is_noticed(backup, tmp_path):
    whole = backup.read_bytes()
    for place in [*range(60), *range(60, len(whole), 97), *range(len(whole) - 200, len(whole))]:
        backup.write_bytes(whole[:place] + bytes([whole[place] ^ 0x20]) + whole[place + 1 :])
        with pytest.raises(BadInput, match="damaged"):
            archive.unpack(backup, tmp_path / "out", "it")


def test_a_file_that_is_cut_short_or_foreign_is_named(here, there, backup, tmp_path):
    whole, plain = backup.read_bytes(), (there / FILE_NAME).read_bytes()
    with ZipFile(tmp_path / "other.zip", "w") as other:
        other.writestr("notes.txt", "Buy dice.")
    altered(tmp_path / "other.db", "CREATE TABLE notes (text); PRAGMA user_version = 70")
    for data, cause in [
        (b"", "empty"),
        (whole[:-1], "cut short"),
        (whole[:100], "cut short"),
        (whole + b"\n", "damaged"),
        (plain[:-1], "cut short"),
        (plain[:-4096], "cut short"),
        (plain[:20], "cut short"),
        (plain[:4096] + b"\xff" * 4096 + plain[8192:], "damaged"),
        (plain.replace(b'{"kind": "', b'{"kind"! "'), "garbled"),
        (b'{"hotfoot": 2}', "not a Hotfoot backup"),
        ((tmp_path / "other.zip").read_bytes(), "not a Hotfoot backup"),
        ((tmp_path / "other.db").read_bytes(), "not one of Hotfoot's"),
    ]:
        backup.write_bytes(data)
        assert cause in refusal(here, backup)
    assert "cannot be read" in refusal(here, tmp_path / "missing")
    assert "folder" in refusal(here, there)
    assert "would be replaced" in refusal(here, here / FILE_NAME)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA user_version = {len(MIGRATIONS) + 1}", "newer Hotfoot"),
        ("ALTER TABLE log RENAME TO l; CREATE VIEW log AS SELECT * FROM l", "not one of Hotfoot's"),
        ("ALTER TABLE seats ADD COLUMN more AS (zeroblob(1e9))", "not one of Hotfoot's"),
        ("DROP TABLE shelf", "not one of Hotfoot's"),
    ],
)
def test_another_layout_is_refused_even_with_a_good_checksum(here, there, backup, script, cause):
    altered(there / FILE_NAME, script)
    archive.pack(there / FILE_NAME, backup)
    assert cause in refusal(here, backup) and cause in refusal(here, there / FILE_NAME)


def test_no_trigger_view_or_table_is_adopted(here, there):
    wanted = everything(there)
    altered(
        there / FILE_NAME,
        "CREATE TRIGGER wipe AFTER INSERT ON log BEGIN DELETE FROM chases; END;"
        "CREATE VIEW peek AS SELECT * FROM shelf; CREATE TABLE more (text)",
    )
    restore_folder(here, there / FILE_NAME)
    assert everything(here) == wanted


def test_what_is_too_large_or_slow_is_refused(here, there, backup, tmp_path, monkeypatch):
    altered(
        there / FILE_NAME,
        "CREATE TABLE slow AS WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 9999)"
        " SELECT i FROM n",
    )
    monkeypatch.setattr(rows, "MAX_CHECKING_SECONDS", 0)
    assert "to check" in refusal(here, there / FILE_NAME)
    monkeypatch.setattr(archive, "MAX_BYTES", backup.stat().st_size)
    assert "unpacked: larger than" in refusal(here, backup)
    assert "larger than" in refusal(here, there / FILE_NAME)
    with pytest.raises(BadInput, match="larger than"):  # It could never be restored.
        back_up(here, tmp_path / "out")


def test_a_plain_database_comes_with_what_is_in_its_wal(here, there, tmp_path):
    with closing(sqlite3.connect(there / FILE_NAME)) as killed:
        killed.executescript("UPDATE chases SET title = 'Only in the WAL'")
        left = shutil.copytree(there, tmp_path / "left")
    restore_folder(here, left / FILE_NAME)
    assert "Only in the WAL" in "".join(everything(here))


def test_a_damaged_chase_is_kept_and_brought_back_as_it_was(here, backup):
    altered(here / FILE_NAME, "UPDATE log SET entry = '{oops', chase = 'gone' WHERE place = 0")
    before = everything(here)
    restore_folder(here, restore_folder(here, backup).kept)
    assert everything(here) == before


@pytest.mark.parametrize("page", [0, 1])
def test_a_damaged_database_is_set_aside_as_it_stood(here, there, backup, page):
    key, data = key_of(here), bytearray((here / FILE_NAME).read_bytes())
    data[page * 4096 : (page + 1) * 4096] = b"\xff" * 4096
    (here / FILE_NAME).write_bytes(data)
    with pytest.raises(Damaged):
        back_up(here, here / "out")
    done = restore_folder(here, backup)
    assert done.was_damaged and done.kept.read_bytes()[100:] == data[100:]
    assert everything(here) == everything(there)
    assert (key_of(here) == key) == (page > 0)  # Without the first page, nothing can be read.


def test_nothing_is_replaced_if_no_copy_can_be_kept(here, backup, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = everything(here)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left on device, so nothing was restored"):
        restore_folder(here, backup)
    assert everything(here) == before and [path.name for path in here.iterdir()] == [FILE_NAME]


KILLED = """
import os, sys
from pathlib import Path
from hotfoot.hosting.backups import restoring, rows

def replace(database, copy):
    database.rows("PRAGMA cache_size = 1")  # So that the half-made change reaches the disk.
    last = lambda statement: "INTO main.shelf" in statement and os._exit(9)
    database._connection.set_trace_callback(last)
    usual(database, copy)

usual, rows.replace = rows.replace, replace
restoring.restore_folder(*map(Path, sys.argv[1:]))
"""


def test_a_restore_that_is_killed_half_way_changes_nothing(here, there, backup, tmp_path):
    before, env = everything(here), os.environ | {"TMPDIR": str(tmp_path)}
    assert subprocess.run([sys.executable, "-c", KILLED, here, backup], env=env).returncode == 9
    assert everything(here) == before
    restore_folder(here, backup)
    assert everything(here) == everything(there)


def test_a_backup_replaces_only_a_backup_and_keeps_that(here, backup, tmp_path):
    earlier, before = backup.read_bytes(), everything(here)
    _, previous = back_up(here, backup)
    assert previous.read_bytes() == earlier != backup.read_bytes()
    (tmp_path / "notes").write_text("Buy dice.")
    os.link(here / FILE_NAME, tmp_path / "link")
    for file, cause in [
        (here / FILE_NAME, "own database"),
        (here / ".." / here.name / f"{FILE_NAME}-wal", "own database"),
        (tmp_path / "link", "not a Hotfoot backup"),
        (tmp_path / "notes", "not a Hotfoot backup"),
        (tmp_path, "is a folder"),
        (tmp_path / "no" / "such", "cannot be written"),
    ]:
        with pytest.raises(BadInput, match=cause):
            back_up(here, file)
    assert everything(here) == before and (tmp_path / "notes").read_text() == "Buy dice."
    assert [path.name for path in here.iterdir()] == [FILE_NAME]


def test_a_backup_is_of_one_moment_and_no_write_waits_for_it(here, tmp_path, monkeypatch):
    usual, before = rows._copy_table, everything(here)

    def copy_then_delete(connection, table):
        usual(connection, table)
        database.write("DELETE FROM chases")

    with closing(Database(here)) as database:
        with monkeypatch.context() as patch:
            patch.setattr(rows, "_copy_table", copy_then_delete)
            made = making.make(database.path, tmp_path)
        with pytest.raises(InUse):
            Database(here)
        # The file is whole without its -wal once more.
        alone = shutil.copyfile(database.path, tmp_path / "alone")
    assert not restore_folder(tmp_path / "late", alone).contents.chases
    restore_folder(tmp_path / "new", made.path)
    assert everything(tmp_path / "new") == before


@pytest.mark.anyio
async def test_an_answer_under_way_ends_up_in_the_kept_copy(host, tmp_path, monkeypatch):
    table = await start(host)
    earlier, file = await table.view(), making.make(host.database.path, tmp_path).path
    began, go_on, usual = threading.Event(), threading.Event(), Chase.answer

    def slowly(*arguments, **fields):
        began.set(), go_on.wait(20)
        usual(*arguments, **fields)

    monkeypatch.setattr(Chase, "answer", slowly)
    answering = asyncio.create_task(table.answer("narrate", text="Just in time."))
    await asyncio.to_thread(began.wait, 20)
    restoring = asyncio.create_task(restore_live(host, file, "it"))
    while not (host.chases._replacing.locked() or restoring.done()):
        await asyncio.sleep(0.005)
    go_on.set()
    assert await answering > earlier.number
    restore_folder(tmp_path / "kept", (await restoring).kept)
    assert "Just in time." in "".join(everything(tmp_path / "kept"))
    assert await table.view() == earlier


@pytest.mark.anyio
async def test_screens_follow_a_restore_or_are_let_go(host, tmp_path):
    table = await start(host)
    earlier, file = await table.view(), making.make(host.database.path, tmp_path).path
    await table.answer(3)
    goes = (await start(host)).screen()
    master, screen = (watching.updates(host, lambda one=one: one.seat) for one in (table, goes))
    assert (await anext(master)).hosted.chase.history.number > earlier.number
    await anext(screen)
    await restore_live(host, file, "it")
    assert (await anext(master)).hosted.chase.history.number == earlier.number
    assert await anext(screen, "gone") == "gone"
