"""Keys and signatures for server-to-server calls."""

import base64
import hashlib
import subprocess
from pathlib import Path

import ecdsa
from requests_cloudkit import CloudKitAuth


def openssl(words: str, folder: Path) -> None:
    subprocess.run(["openssl", *words.split()], cwd=folder, capture_output=True, check=True)


class Signer(CloudKitAuth):
    """The package's own method mixes text and bytes, as Python 2 allowed."""

    def make_signature(self, date: str, body: bytes | None, path: str) -> bytes:
        digest = base64.b64encode(hashlib.sha256(body or b"").digest()).decode()
        key = ecdsa.SigningKey.from_pem(self.key_file_name.read_text())
        message = f"{date}:{digest}:{path}".encode()
        return base64.b64encode(key.sign(message, hashfunc=hashlib.sha256, sigencode=ecdsa.util.sigencode_der))
