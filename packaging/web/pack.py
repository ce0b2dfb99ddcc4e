"""Puts the module, the scripts and the notices into the page: pack.py PAGE ICON NOTICES MODULE SCRIPT... OUTPUT"""
import base64
import html
import re
import subprocess
import sys
from pathlib import Path


def compressed(file: Path) -> bytes:
    """In gzip's format, which is the best that every browser unpacks. Zopfli makes it 4% smaller than zlib does."""
    return subprocess.run(["zopfli", "--i5", "-c", file], check=True, stdout=subprocess.PIPE).stdout


def main() -> None:
    page, icon, notices, module, *scripts, output = map(Path, sys.argv[1:])
    script = ";\n".join(path.read_text("utf-8") for path in scripts)
    if re.search("</script|<!--", script, re.IGNORECASE):
        sys.exit("A script holds text that would end its element in the page.")
    parts = {
        "ICON": base64.b64encode(icon.read_bytes()).decode(),
        "NOTICES": html.escape(notices.read_text("utf-8"), quote=False),
        # Compressed first, since a host that compresses base64 gains much less, and a USB stick gains nothing.
        "MODULE": base64.b64encode(compressed(module)).decode(),
        "SCRIPT": script,
    }
    output.write_text(re.sub("@([A-Z]+)@", lambda slot: parts[slot[1]], page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
