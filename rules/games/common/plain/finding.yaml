roads:
  sites: 1d3
  site_chance: {slow: 3, normal: 1}

switches:
  sites:
    name: Sites
    default: "on"
    options:
      "on": found on one day's march in six, or one in two at a slow pace
      "off": never found on the march
    overlays:
      "off": {roads: {site_chance: {slow: 0, normal: 0}}}

topics:
  sites:
    name: Sites
    also: [site, ruins, discoveries, exploring]
    lines:
      - A day's march may pass a site, such as a ruin or a shrine. Finding one does not stop play.
      - >-
        The chance is {{ roads.site_chance.normal }} in 6 at a normal pace and
        {{ roads.site_chance.slow }} in 6 at a slow one. The fastest pace of the day so far decides.
      - >-
        On a map it is one of the hex's own sites, and is charted. A hex that the GM has not marked
        holds {{ roads.sites }} of them, or in proportion to its area if it is not
        {{ units.distance(12) }} across.
