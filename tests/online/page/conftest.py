"""Fixtures for the page's tests: real Chromium, and a server with scripted deals."""

from collections import deque
from contextlib import ExitStack
from itertools import cycle

import pytest

from tests.support import positions
from tests.support.harness.browser import BrowserClient, launch_chromium
from tests.support.harness.network import ProxiedServer

# The first seat holds a Guard and a Baron, and the second a Priest.
DECK = positions.build_deck("Countess Guard Priest Handmaid King Baron Guard Guard Prince")


class MoveScript(deque):
    """An iterator of the bots' first moves. When it is empty (falsy), the bots' policy is used."""

    __next__ = deque.popleft


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def network(request, tmp_path):
    """Yield a `ProxiedServer`. An indirect parameter gives its deck and the bots' first moves."""
    deck, bot_moves = getattr(request, "param", (DECK, ()))
    create_dealer = positions.create_scripted_dealer(cycle([deck]), MoveScript(bot_moves))
    with ProxiedServer(tmp_path, create_dealer) as network:
        yield network


@pytest.fixture
def open_page(browser, network):
    """Yield a function that opens the page, and afterwards assert that no script failed.

    Each page has its own browser profile, unless it is another tab of the client `same_profile_as`.
    """
    clients = []
    with ExitStack() as stack:

        def open_page(url=network.page_url, same_profile_as=None, **context_options):
            if same_profile_as:
                context = same_profile_as.page.context
            else:
                context = stack.enter_context(browser.new_context(**context_options))
            clients.append(BrowserClient(context, url))
            return clients[-1]

        yield open_page
    assert [error for client in clients for error in client.errors] == []


@pytest.fixture
def solo_client(open_page):
    return open_page().enter_table("Play against bots")


@pytest.fixture
def host_and_guest(open_page, network):
    """Return the host Sam, who connects through the proxy, and Kim, who connects directly."""
    sam = open_page().enter_table("Host for friends", "Sam")
    kim = open_page(sam.link.replace(str(network.port), str(network.server_port)))
    kim.enter_table("Join the table", "Kim")
    sam.wait_for_text("Kim has joined")
    return sam, kim
