"""The addresses by which a server is reached: on a network, and behind a proxy."""

import socket

import httpx
import ifaddr
import pytest

from fourcures.core.errors import Refusal
from fourcures.server.api.reach import Reach, read_public_url
from tests.serving import Server
from tests.support import position


@pytest.fixture
def adapters(monkeypatch):
    found = {}

    def listed():
        ips = {name: (ip, 0, 0) if ":" in ip else ip for name, ip in found.items()}
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", listed)
    return found


def test_which_names_a_server_answers_to():
    lan, public = Reach("0.0.0.0", 4048), Reach("127.0.0.1", 4048, read_public_url("HTTPS://Games.Example.org:443/"))
    assert [lan.answers_to(host) for host in ("192.168.1.7:4048", "evil.example", "[", "")] == [
        True,
        False,
        False,
        False,
    ]
    assert public.answers_to("games.example.org")
    assert public.serves("https://games.example.org", "127.0.0.1:4048")
    assert not public.serves("http://games.example.org:81", "games.example.org")
    assert public.described == {"who": "public", "urls": ["https://games.example.org"]}
    for url in (
        "games.example.org",
        "https://example.org/api/x",
        "https://example.org/a b",
        "https://example.org:port",
    ):
        with pytest.raises(Refusal, match="--public-url must be like"):
            read_public_url(url)


@pytest.mark.parametrize(
    ("real", "others"),
    [
        ({"wlan0": "192.168.1.7"}, {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth0": "169.254.3.3"}),
        ({"br0": "10.0.0.1"}, {"virbr0": "192.168.122.1", "wg0": "192.168.9.2", "lo": "127.0.0.1"}),
        ({"en0": "10.0.0.23"}, {"bridge100": "192.168.64.1", "utun3": "192.168.200.6"}),
        ({"Intel(R) Wi-Fi 6 AX201": "10.0.0.23"}, {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1"}),
        ({"Realtek PCIe GbE": "172.20.1.9"}, {"TAP-Windows Adapter V9": "192.168.255.6", "unheard of": "192.168.5.1"}),
    ],
)
def test_on_a_network_the_link_holds_the_real_adapters_address(adapters, real, others):
    adapters.update(others | real)
    described = Reach("0.0.0.0", 4048).described
    assert (described["who"], described["urls"][:1]) == ("network", [f"http://{ip}:4048" for ip in real.values()])
    assert Reach("127.0.0.1", 4048).described["who"] == "device"


def test_the_addresses_follow_the_network_and_are_only_those_that_are_served(adapters):
    reach = Reach("0.0.0.0", 4048)
    assert (reach.described["who"], reach.refresh()) == ("device", False)
    adapters.update({"en0": "192.168.1.7", "en1": "fd00::7", "en2": "fe80::7"})
    assert (reach.refresh(), reach.described["urls"]) == (True, ["http://192.168.1.7:4048"])
    assert Reach("::", 4048).described["urls"] == ["http://[fd00::7]:4048"]
    assert Reach("::", 4048, dual_stack=True).described["urls"] == ["http://192.168.1.7:4048", "http://[fd00::7]:4048"]


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_a_server_on_every_ipv6_address_takes_ipv4_too(tmp_path):
    with Server(tmp_path, "--host", "::") as server:
        assert server.http.get("/api/games").status_code == 200


def test_head_and_a_trailing_slash_are_answered_in_place(server):
    table = server.table(position())
    for path in ("/", f"/tables/{table.id}", f"/api/tables/{table.id}", "/api/games", "/static/icon.svg"):
        whole, head, slashed = server.http.get(path), server.http.head(path), server.http.get(f"{path.rstrip('/')}/")
        assert [each.status_code for each in (whole, head, slashed)] == [200] * 3
        assert (head.content, head.headers["content-length"]) == (b"", str(len(whole.content)))
        assert slashed.content == whole.content


def test_a_public_url_with_a_path_works_whether_or_not_the_proxy_strips_it(tmp_path):
    with Server(tmp_path, "--public-url", "https://example.org/club/games/") as server:
        table = server.table(position())
        for prefix in ("", "/club/games"):
            http = httpx.Client(
                base_url=server.url + prefix, headers={"Origin": "https://example.org"}, trust_env=False
            )
            with http:
                assert 'src="/club/games/static/main.js"' in http.get("/").text
                assert http.get("/static/icon.svg").status_code == 200
                assert http.get(f"/api/tables/{table.id}").headers["cache-control"] == "no-store"
                cookie = http.post("/api/keyring", json={}).headers["set-cookie"]
                assert "Path=/club/games/api/keyring" in cookie and "Secure" in cookie
        with table.device("p1") as device:
            assert device.state["reach"]["urls"] == ["https://example.org/club/games"]
