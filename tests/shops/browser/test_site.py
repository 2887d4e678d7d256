"""Site descriptions, and what is read with them."""

import pytest

from custom_components.grocery_agent.errors import ShopUnavailableError
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.shops.browser.driver.reading import cents_in, product_id, reply_offers
from custom_components.grocery_agent.shops.browser.site import load_site

from .conftest import add


def repaired(folder, content):
    (folder / "sites").mkdir()
    (folder / "sites/zepto.toml").write_bytes(content)
    return load_site("zepto", folder, ENGLISH)


def test_the_shipped_addresses(tmp_path):
    urls = [str(load_site(shop, tmp_path, ENGLISH).url("search", term="a&b c")) for shop in ("blinkit", "zepto")]

    assert urls == ["https://blinkit.com/s/?q=a%26b%20c", "https://www.zepto.com/search?query=a%26b%20c"]


def test_a_repair_saved_on_windows_replaces_only_its_keys(tmp_path):
    site = repaired(tmp_path, b'\xef\xbb\xbf[selectors]\r\ncard = "article"\r\n')

    assert (site.selectors["card"], site.selectors["count"]) == ("article", "span[data-size]")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[selectors\n", "line 1"),
        (b'card = "a"', "card is not a known key"),
        (b'[selectors]\ncrad = "a"', "selectors.crad is not a known key"),
        (b"[selectors]\ncard = 1", "must be a text"),
        (b'[words]\nclosed = "closed"', "must be a list"),
        (b'[words]\nclosed = [""]', "must be a list"),
        (b"[seconds]\npage = 0", "number of seconds"),
        (b'[urls]\norigin = "zepto.com"', "must be a web address"),
        (b'[urls]\nsearch = ".example/"', "must begin with a slash"),
        ("[words]\nclosed = ['é']".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_bad_repair_names_its_cause(tmp_path, content, cause):
    with pytest.raises(ShopUnavailableError) as raised:
        repaired(tmp_path, content)

    assert cause in raised.value.translation_placeholders["cause"]


async def test_a_selector_that_is_none_is_named(start, zepto):
    home = await start('[selectors]\ncard = "a[["\n')

    assert "'a[[' is not a valid selector" in (await add(home, zepto, "garlic"))["items"][0]["remark"]


@pytest.mark.parametrize(
    ("text", "cents"),
    [("₹1,29,999.50", 12999950), ("-₹20", -2000), ("FREE", 0), ("Rs. 45", 4500), (28.9, 2890), (None, None)],
)
def test_amounts(text, cents):
    assert cents_in(text) == cents


def test_an_id_does_not_depend_on_how_the_size_is_worded():
    assert product_id("Gaon Milk", "1 pack (1 L)") == product_id("GAON milk", "1000 ml") == "gaon-milk-1000ml"


@pytest.mark.parametrize(
    "reply", [None, [], {"response": {"snippets": 3}}, {"response": {"snippets": [1, {"data": []}]}}]
)
def test_data_of_another_shape_holds_no_offers(tmp_path, reply):
    assert reply_offers([reply], load_site("blinkit", tmp_path, ENGLISH)) == {}
