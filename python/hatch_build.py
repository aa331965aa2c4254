"""Puts the program into the wheel.

A release sets VERSION, and WHEEL_PROGRAM and WHEEL_TARGET to a program that it has built and
that program's system. Without them, as for `pip install ./python`, Go builds one for this machine.
"""

import os
import re
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.version import InvalidVersion, Version

CHECKOUT = Path(__file__).resolve().parent.parent

# A release's program is static, so on Linux it suits any C library. Go 1.26 needs macOS 12.
PLATFORMS = {
    "linux/amd64": "manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    "linux/arm64": "manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    "darwin/amd64": "macosx_12_0_x86_64",
    "darwin/arm64": "macosx_12_0_arm64",
    "windows/amd64": "win_amd64",
    "windows/arm64": "win_arm64",
}


def version_of(release: str) -> str:
    """Returns a tag as Python writes versions. Any other name becomes a local label of version 0."""
    try:
        return str(Version(release if "." in release else ""))  # a commit's name may be all digits
    except InvalidVersion:
        return "0+" + ".".join(re.findall("[0-9A-Za-z]+", release))


class VersionHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["version"] = version_of(os.environ.get("VERSION") or "checkout")


class ProgramHook(BuildHookInterface):  # type: ignore[type-arg]  # older Hatchlings take none
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        target = os.environ.get("WHEEL_TARGET")
        platform = PLATFORMS[target] if target else re.sub("[-.]", "_", sysconfig.get_platform())
        name = "inarow.exe" if platform.startswith("win") else "inarow"
        program = os.environ.get("WHEEL_PROGRAM")
        if not program:
            program = str(CHECKOUT / "build" / "wheel" / name)
            subprocess.run(["go", "build", "-ldflags=-s -w", "-o", program, "./cmd/inarow"], cwd=CHECKOUT, check=True)

        build_data.update(tag=f"py3-none-{platform}", pure_python=False)
        build_data["force_include"][program] = f"inarow/bin/{name}"
        build_data["extra_metadata"][str(CHECKOUT / "LICENSE")] = "LICENSE"
        if target:
            build_data["extra_metadata"][str(CHECKOUT / "build" / "NOTICES.txt")] = "NOTICES.txt"
