"""A school's proxy, and a Chromebook's clock, in a real browser."""

import http.client
import threading
from contextlib import suppress
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.room import join, open_live, press, seconds_left, send, wait_for_task
from tests.games.playing import Sitting
from tests.support.server import ROOM_HOST, wait_until


@pytest.fixture
def proxy_url(server):
    """In front of this test's server alone. It passes on only whole replies, and no upgrade."""

    class Buffering(BaseHTTPRequestHandler):
        def relay(self):
            if "Upgrade" in self.headers:
                return
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            upstream = http.client.HTTPConnection("127.0.0.1", server.port)
            with suppress(OSError):
                upstream.request(self.command, self.path, body or None, dict(self.headers))
                reply = upstream.getresponse()
                whole = reply.read()
                self.send_response_only(reply.status)
                for name, value in reply.getheaders():
                    if name.lower() != "transfer-encoding":
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(whole)
            upstream.close()

        do_GET = do_POST = relay  # noqa: N815 - the names that http.server looks for

    with ThreadingHTTPServer(("127.0.0.1", 0), Buffering) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://{ROOM_HOST}:{proxy.server_port}"
        proxy.shutdown()


def test_s29_a_game_plays_through_a_proxy_that_holds_back_streams(new_page, proxy_url):
    sitting = Sitting(names=["Amara Okafor", "Ben Tran"])
    amara, ben = (join(new_page(base_url=proxy_url), sitting, name) for name in ("Amara", "Ben"))
    teacher = open_live(new_page, sitting, base_url=proxy_url)
    press(teacher, "Start playing")
    for child, page in enumerate((amara, ben)):
        wait_for_task(page, "open-0")
        send(page, sitting.good_words(child)[0])
        expect(page.locator("#feedback")).to_contain_text("Yes!")
    wait_until(lambda: seconds_left(amara) <= 3, "Ben's word to shorten Amara's timer", 15)
    for page in (amara, ben, teacher):
        wait_for_task(page, "reveal-0")


def test_s30_who_was_first_does_not_depend_on_a_devices_clock(new_page):
    sitting = Sitting(names=["Amara Okafor", "Ben Tran"], mode="table")
    fast, slow = new_page(), new_page()
    for page, name, minutes in ((fast, "Amara", 10), (slow, "Ben", -10)):
        page.clock.set_system_time(timezone.now() + timedelta(minutes=minutes))
        join(page, sitting, name)
    press(open_live(new_page, sitting), "Start playing")
    sitting.now = timezone.now()
    sitting.deal("birds", "rn")
    for page in (fast, slow):
        page.reload()
        wait_for_task(page, "open-1")
        expect(page.locator(".is-rolling")).to_have_count(0)
    send(fast, "robin")
    send(slow, "wren")
    expect(slow.locator(".is-winner")).to_contain_text("Amara")
    assert [sitting.standing(child).score for child in (0, 1)] == [1, 0]
