"""A spreadsheet of characters, from the template to the players."""


async def test_a_roster_comes_in_whole_or_not_at_all_and_is_claimed(table):
    gm, cy = table.gm, table.person("cy")
    before = (await gm("party show")).text
    template = await (await cy("character template")).file()
    assert (await cy("character import", file=("roster.csv", template))).refused
    assert "Example" in (await gm("character import", file=("roster.csv", template))).text
    await gm("undo")

    faulty = b"Name,Forma,Kind\nCy,3,\nann,3,\nDi,99,\nEd,3,dragon\n"
    refused = await gm("character import", file=("roster.csv", faulty))
    assert [line[:6] for line in refused.text.splitlines()[1:]] == ["Line 3", "Line 4", "Line 5"]
    crowd = "Name\n" + "".join(f"Extra {at}\n" for at in range(59))
    assert "room for 58" in (await gm("character import", file=("r.csv", crowd.encode()))).text
    assert (await gm("party show")).text == before

    sheet = "Our party;;\r\n;;\r\nFORMA;kind;Name\r\n5;;Zoë\r\n;mount;Mule\r\n".encode("cp1252")
    arrived = await gm("character import", file=("roster.csv", sheet))
    assert not arrived.private
    assert await cy.suggestions("character claim", "character", "zo") == ["Zoë"]
    assert (await cy("character claim", character="Mule")).refused
    assert not (await cy.press(arrived, "Zoë")).refused
    assert "spoken for" in (await table.bo.press(arrived, "Zoë")).text
    assert "Forma 5" in (await cy("character show")).text
