"""The digests of the files of each format that has been released."""

DIGESTS = {
    "format-1": {
        "controls.json": "6163819bda6515728535684b885e9df37938b566a30b956332da71571330929b",
        "everything.db": "463e106ab3e6c67a0a00a96f331a7bbfe23e65d3ada1b74b9160610c4c8ed96e",
        "expected.json": "64f6e405200264e95bb2c043ba6243644f801095868c979db25c3f4fd546cabe",
        "exports": "99d1f8c1d6e749c74e1a804488dae61b11f0f166382f2d34af25017b1cb5146b",
        "nowhere-land.json": "623c1dee0310a108622a6e342f619c581811ad1cc1b6930186762d5a3111509e",
        "packs": "718823681fcd9df177ae9859440424d230d9f2fa9ec1814eedcd7050eec72acc",
        "wayfare.db": "729d63171d1e975b86f6735793b8ed316cf71111b6f7bf107b28d13c63fc6088",
        "wwn.json": "267b34daf18d64c85be4c7c02ca6d379d644c69e42151ce1e2901456a1a4aa32",
    },
}
"""A folder's is that of its files, one after another in the order of their names."""
