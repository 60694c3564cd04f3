"""A backup is a zip of `manifest.json`, the database's own dump, the stored files and the secret key."""

import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone
from tqdm import tqdm

from config.site.backup import databases
from wardrobe.errors import InputError

FORMAT = 1
MAX_EXPANSION = 200
MAX_SMALL_MEMBER_BYTES = 2**20
# Visitors' search photos, which are promised to be in no backup.
LEFT_OUT = "transient"


def write_backup(path: Path) -> None:
    applied = MigrationLoader(connection).applied_migrations
    if not applied:
        raise InputError(f"There is no site to back up in {settings.DATA_DIR}. Check INSEAM_DATA_DIR.")
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"{path}: give a file name in a folder that exists.")
    manifest = {
        "format": FORMAT,
        "created": timezone.now().isoformat(),
        "database": connection.vendor,
        "migrations": sorted(applied),
    }
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".inseam-") as folder:
        dump, unfinished = Path(folder, "database"), Path(folder, "backup")
        with ZipFile(unfinished, "w") as archive:
            archive.writestr("manifest.json", json.dumps(manifest))
            if settings.SECRET_KEY_FILE.exists():
                archive.write(settings.SECRET_KEY_FILE, "secret-key")
            # Before the dump for files that are deleted meanwhile, and after it for those that are added.
            _add_files(archive)
            databases.dump(dump)
            _add_files(archive)
            archive.write(dump, "database", ZIP_DEFLATED, compresslevel=1)
        unfinished.chmod(0o600)
        with unfinished.open("rb") as file:
            os.fsync(file)
        unfinished.replace(path)


def restore_backup(path: Path, *, overwrite: bool) -> None:
    """Check the whole file first. Photos have random names, so until the database is in they harm nothing."""
    if not overwrite and _site_in_use():
        raise InputError("This site has data already. To replace all of it with the backup, add --overwrite.")
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".restore-") as folder:
        unpacked = Path(folder)
        vendor = _unpack(path, unpacked)
        files = [file for file in (unpacked / "files").rglob("*") if file.is_file()]
        for file in tqdm(files, "Files", disable=None):
            name = file.relative_to(unpacked / "files").as_posix()
            default_storage.delete(name)
            with file.open("rb") as content:
                default_storage.save(name, File(content))
            file.unlink()
        databases.load(unpacked / "database", vendor)
        if (key := unpacked / "secret-key").exists():
            key.chmod(0o600)
            key.replace(settings.SECRET_KEY_FILE)
    call_command("migrate", interactive=False, verbosity=0)


def _stored_names(folder: str = "") -> Iterator[str]:
    with suppress(FileNotFoundError):
        folders, files = default_storage.listdir(folder)
        yield from (folder + name for name in files)
        for name in folders:
            if folder + name != LEFT_OUT:
                yield from _stored_names(f"{folder}{name}/")


def _add_files(archive: ZipFile) -> None:
    added = set(archive.namelist())
    for name in tqdm([name for name in _stored_names() if f"files/{name}" not in added], "Files", disable=None):
        with (
            suppress(FileNotFoundError),
            default_storage.open(name) as source,
            archive.open(f"files/{name}", "w") as target,
        ):
            shutil.copyfileobj(source, target)


def _site_in_use() -> bool:
    """A site that was only set up, and that nobody has signed in to, has nothing to lose."""
    tables = connection.introspection.table_names()
    # In SQL, because the site may be at another release's schema.
    signs = {"wardrobe_garment": "", "wardrobe_outfit": "", "accounts_user": "WHERE last_login IS NOT NULL OR id > 1"}
    with connection.cursor() as cursor:
        for table in signs.keys() & tables:
            cursor.execute(f"SELECT 1 FROM {table} {signs[table]} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def _unpack(path: Path, folder: Path) -> str:
    """Unpack, which checks each member's CRC, and say what kind of database it holds."""
    try:
        with ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
            if size > MAX_EXPANSION * path.stat().st_size:
                raise InputError(f"{path} would unpack to over {MAX_EXPANSION} times its size, which no backup does.")
            if size > shutil.disk_usage(folder).free / 2:
                raise InputError(f"Restoring {path} needs {2 * size // 2**20:,} MB free in {settings.DATA_DIR}.")
            with archive.open("manifest.json") as file:
                manifest = json.loads(file.read(MAX_SMALL_MEMBER_BYTES))
            known = MigrationLoader(None).disk_migrations.keys()
            if manifest["format"] > FORMAT or not known >= {tuple(each) for each in manifest["migrations"]}:
                raise InputError(f"{path} was made by a later release of Inseam. Upgrade first.")
            archive.getinfo("database")
            archive.extractall(folder)
            return str(manifest["database"])
    except (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise InputError(f"{path} is damaged, or is not an Inseam backup: {error}") from error
