encounters:
  hills:
    barrow-neighbour:
      kind: creature
      name: The barrow's complaint
      text: >-
        A dead king in a green bronze nightcap climbs out of the nearest mound. The queen in the
        next barrow has moved the boundary stone again, and he needs living witnesses.
      choice: Do you swear for him, hear her side, or put the stone where you think best?
      secret: >-
        She moves it <<a foot|a pace>> a century so that he will come over and shout. Neither has
        anyone else to talk to.
    chalk-horse:
      kind: creature
      name: The chalk horse
      text: >-
        The white horse cut into the hillside slides down the turf toward you, flat as a stain and
        forty paces long. A sheep it passes under becomes a small chalk drawing.
      choice: Do you run for bare rock, or try to break its outline with whatever will dig?
      secret: >-
        Nobody has scoured it in years, and the weeds itch it to madness. It holds still for anyone
        who starts weeding.
      hostile: true
    wool-wolves:
      kind: creature
      name: A well-kept flock
      text: >-
        A flock drifts in around you, grazing. None of them is swallowing, and the shepherd, who is
        walking very stiffly, mouths the word "help".
      choice: Do you play along and try to lead him out, or strike before the ring closes?
      secret: >-
        All are wolves in fleeces, but each believes that the others are sheep. Unmask two at once
        and they will turn on each other in disgrace.
      hostile: true
    stray-hillock:
      kind: creature
      name: The stray hillock
      text: >-
        A hillock the size of a haystack is following you, with one gorse bush and a worried rabbit
        on top. Whenever you look round, it pretends to be landscape.
      choice: Do you let it come along, or spend time finding the gap it came from?
      secret: >-
        Quarrymen are cutting up its mother. It hopes to lead the party there, but does not
        understand that leading means going in front.
      by_day: true
    winterbourne:
      kind: hazard
      name: The stream comes back
      text: The dry gully beside you coughs. Its stream, gone for years, is coming home all at once.
      skill: perception
      target: 12
      passed: >-
        {who} hears the pebbles rattle and gets the bags uphill.
      failed: >-
        {who} sees a food bag go round the bend.
      harm: {loses: {food: 2}}
      choice: The flood has left a millwheel with a name carved on it. Do you ask after the mill?
    uphill-both-ways:
      kind: hazard
      name: Uphill both ways
      text: You reach the crest and find that the far side also goes up. So does the way you came.
      skill: survival
      target: 12
      passed: >-
        {who} spills a few drops of water and follows them down.
      failed: >-
        {who} scouts three more summits before finding a descent.
      harm: {scores: {exhaustion: 1}}
      choice: An old couple up here have been climbing home for years. Do you call them after you?
      by_day: true
    ram-challenge:
      kind: hazard
      name: A formal challenge
      text: >-
        A ram with ribbons on its horns looks you over, selects the most important person and backs
        up twenty paces.
      skill: athletics
      target: 12
      passed: >-
        {who} steps in and turns the charge aside by the horns.
      failed: >-
        {who} steps in and is carried some distance.
      harm: {scores: {forma-wounds: 1}}
      choice: >-
        Honour satisfied, it offers a ribbon that the local shepherds all know. Do you wear it?
    under-hill-fiddle:
      kind: hazard
      name: Music underfoot
      text: >-
        A fiddle starts up inside the hill, playing the tune that someone used to put you to bed
        with.
      skill: perception
      target: 8
      passed: >-
        {who} hears a wrong note and breaks the spell by whistling.
      failed: >-
        {who} lies with an ear to the turf and gets up homesick.
      harm: {scores: {umbra-states: 1}}
      choice: The fiddler stops and knocks twice from below. Do you make a request?
    beacon-chain:
      kind: omen
      name: The beacons
      text: >-
        One hilltop beacon after another flares up, coming from the horizon toward you. On the
        nearest summit the next pile stands unlit, and nobody is tending it.
      choice: Do you light it without knowing what it signals?
      secret: It calls off a raid on the next valley. The keeper was bribed to be elsewhere.
    telling-bees:
      kind: omen
      name: Telling the bees
      needs_warmth: true
      text: >-
        A swarm settles near you, every bee wearing a speck of black crepe. They wait in the manner
        of people who have heard a rumour and want it from the family.
      choice: Do you tell them of a death, or assure them that everyone is well?
      secret: >-
        Someone dear to a traveller is gravely ill. The bees will carry one message to the bedside,
        faster than any horse.
    stone-missing:
      kind: omen
      name: A gap in the ring
      text: >-
        Eight standing stones lean together on the slope beside a ninth, empty socket. The worms in
        the hole are still wriggling, and a deep furrow leads downhill.
      choice: Do you fill the socket with something, or keep well away from the ring?
      secret: >-
        The ninth has gone to drink. The ring pens something in, and it will notice the gap before
        the stone is back.
    earmarks:
      kind: omen
      name: The earmarks
      needs_warmth: true
      text: >-
        Every lamb on this hill was born with its ear already notched. The mark is no local
        farmer's, and it matches a nick in one traveller's gear.
      choice: Do you claim the flock, or hide the mark?
      secret: >-
        An unknown relative has left the traveller these hills, with the feud that goes with them.
      by_day: true
