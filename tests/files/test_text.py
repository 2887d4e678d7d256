"""Reading and writing files."""

import os

import pytest

from custom_components.grocery_agent.errors import GroceryError, InputError
from custom_components.grocery_agent.files.text import UnreadableFileError, read_text, resolve_inside, write_atomically
from custom_components.grocery_agent.locale import ENGLISH, Language


def cause_of(path, limit=2048, language=ENGLISH):
    with pytest.raises(UnreadableFileError) as caught:
        read_text(path, limit, language)
    return caught.value.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_byte_order_mark_and_line_ends_are_evened_out(tmp_path, encoding):
    (tmp_path / "a").write_bytes("\ufeffé\r\nb\rc\n".encode(encoding))
    assert read_text(tmp_path / "a", 100) == "é\nb\nc\n"


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_an_encoding_without_a_mark_is_not_guessed(tmp_path, encoding):
    (tmp_path / "a").write_bytes("date\nÄpfel".encode(encoding))
    assert cause_of(tmp_path / "a") == "Line 2 is not UTF-8 text. Save the file again as UTF-8."


def test_what_cannot_be_read_says_why(tmp_path):
    (tmp_path / "large").write_bytes(b"x" * 2049)
    os.mkfifo(tmp_path / "pipe")
    assert "larger than 2 KiB" in cause_of(tmp_path / "large")
    assert "not an ordinary file" in cause_of(tmp_path / "pipe")
    assert "bestaat niet" in cause_of(tmp_path / "missing", language=Language("nl"))
    assert "Not a directory" in cause_of(tmp_path / "large" / "inside")


def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "synced").write_text("old")
    (tmp_path / "link").symlink_to(tmp_path / "synced")
    write_atomically(tmp_path / "link", "né")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "synced").read_bytes() == "né".encode()


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a").write_text("old")
    monkeypatch.setattr("atomicwrites._proper_fsync", full)
    with pytest.raises(GroceryError) as caught:
        write_atomically(tmp_path / "a", "new")
    assert caught.value.translation_placeholders == {"file": "a", "cause": "No space left on device"}
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_only_files_in_the_folder_can_be_named(tmp_path):
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "link").symlink_to(tmp_path)
    assert resolve_inside(folder, " sub/../a.csv") == resolve_inside(folder, str(folder / "a.csv")) == folder / "a.csv"
    for name in ("../a.csv", str(tmp_path / "a.csv"), "link/a.csv", "../home2/a.csv", "a\0.csv"):
        with pytest.raises(InputError) as caught:
            resolve_inside(folder, name)
        assert caught.value.translation_key == "outside_folder"
