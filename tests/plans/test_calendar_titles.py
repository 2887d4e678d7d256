"""Which all-day events mean that nobody is home."""

import pytest

from custom_components.grocery_agent.plans.calendar_titles import means_away

AWAY = (
    "Holiday", "Summer holiday in Spain", "Away", "Away at Gran's", "Weekend away", "Family trip to Rome",
    "Vacation", "Ski trip", "Camping in Wales", "We're away", "Holidays in Cornwall", "Out of town",
    "Zomervakantie", "Vakantie Frankrijk", "Weekendje weg", "Op reis", "Wintersport", "Skivakantie Oostenrijk",
    "Op vakantie!", "Kamperen in Drenthe", "Stedentrip Berlijn", "Niet thuis", "Sommerurlaub", "Urlaub",
    "Urlaub an der Ostsee", "Verreist", "Skiurlaub", "Reise nach Wien", "Familienurlaub Italien",
    "Kurztrip Hamburg", "Wochenende weg", "Wir sind im Urlaub", "Lake District holiday 🏕️", "AWAY - Lisbon",
    "Family away until Sunday", "Road trip Scotland", "Trip to Grandma's", "New Year's trip",
    "Vakantie Texel met de kinderen", "Wij weg", "Autovakantie Italië", "Lang weekend weg met opa en oma",
    "Wanderurlaub Südtirol", "Urlaub bei Oma", "Wir sind verreist", "Osterurlaub", "Flitterwochen",
    "Mallorca-Urlaub",
)  # fmt: skip
AT_HOME = (
    "Take-away night", "Give away old sofa", "School holidays", "Bank holiday", "Anna's birthday",
    "Tom's business trip", "Book summer holiday", "Dad away", "School trip Emma", "Holiday club", "Away match U12",
    "Half-term holiday", "Put away garden furniture", "Trip to the dentist", "Schoolvakantie", "Vakantie boeken",
    "Verjaardag oma", "Vakantiegeld", "Schoolreisje Daan", "Zomervakantie regio Noord", "Oud papier weg",
    "Papa op zakenreis", "Buren op vakantie", "Koningsdag", "Sommerferien Bayern", "Urlaub beantragen",
    "Dienstreise Jan", "Oma im Urlaub", "Geburtstag Lena", "Reisepass abholen", "Tag der Deutschen Einheit",
    "Urlaubsvertretung", "Klassenfahrt", "Resturlaub eintragen", "Christmas holidays", "Sophie on holiday",
    "Throw away paint tins", "Sam scout trip", "Takeaway", "Holiday shopping", "Renew passports for vacation",
    "Kerstvakantie", "Kliko aan de weg", "Lisa op reis", "Vakantie juf Anne", "Vakantiefoto's uitzoeken",
    "Bouwvakvakantie", "Herbstferien", "Urlaub Tagesmutter", "Peter hat Urlaub", "Sperrmüll muss weg",
    "Zahnarzt Urlaub",
)  # fmt: skip


@pytest.mark.parametrize("title", AWAY)
def test_away(title):
    assert means_away(title)


@pytest.mark.parametrize("title", [*AT_HOME, ""])
def test_at_home(title):
    assert not means_away(title)
