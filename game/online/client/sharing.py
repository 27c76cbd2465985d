"""A public link to a hosted table through a Cloudflare tunnel, and the dialogs about it."""

import sys
from collections.abc import Callable

from game.conversation.context import DialogContext
from game.conversation.prompts import ask_confirmation, wait_until
from game.conversation.replies import Dialog
from game.conversation.services import LocalServices
from game.desktop.clipboard import copy_to_clipboard
from game.language.catalogue import LazyMessage, Refusal, format_message
from game.online.client import tunnel

PLATFORM = sys.platform if sys.platform in ("win32", "darwin") else "linux"


def ask_sharing_consent(context: DialogContext) -> Dialog[bool]:
    """Return whether the host accepts a tunnel. Raises `Refusal` if cloudflared is missing."""
    _require_cloudflared()
    context.emit_message("share-about")
    return (yield from ask_confirmation(context, LazyMessage("ask-share")))


def copy_link(link: str) -> str:
    """Copy `link` to the clipboard, and return the message that reports the outcome."""
    if not copy_to_clipboard(link):
        return format_message("copy-failed", linux=PLATFORM == "linux", link=link)
    return format_message("copied")


def _require_cloudflared() -> str:
    if executable_path := tunnel.find_cloudflared():
        return executable_path
    raise Refusal("share-missing", system=PLATFORM)


class SharedLink:
    """The public address of a tunnel to `origin`, the local server's host and port.

    `on_address_change` is called on the tunnel's thread with each new address.
    """

    def __init__(self, services: LocalServices, origin: str) -> None:
        self._services = services
        self.address: str | None = None  # None at first, and "" while the tunnel is down.
        self.on_address_change: Callable[[str], object] | None = None
        self._tunnel = tunnel.Tunnel(_require_cloudflared(), origin, self._handle_address_change)

    def wait_for_address(self) -> Dialog[str]:
        """Return the tunnel's first address. Raises `Refusal` if its first attempt fails."""
        context = self._services.context
        yield from wait_until(
            context, LazyMessage("share-waiting"), lambda: self.address is not None
        )
        if not self.address:
            raise Refusal("share-failed")
        return self.address

    def close(self) -> None:
        self.on_address_change = None
        self._tunnel.close()

    def _handle_address_change(self, address: str) -> None:
        previous_address, self.address = self.address, address
        if address != previous_address and (callback := self.on_address_change):
            callback(address)
        self._services.wake_dialog()
