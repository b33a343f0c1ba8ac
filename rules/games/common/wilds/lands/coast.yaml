terrains:
  coast:
    views:
      - Low tide bares a stair that goes on down.
      - Gulls hang level with you at the cliff's edge.
      - The tideline is all kelp, cork and one oar.
      - Seals follow you along the shore, a stone's throw out.
      - Salt dries white on your sleeves.
      - Each headland hides a bay just like the last.

encounters:
  coast:
    false-light:
      name: The wreckers' bell
      text: >-
        Gaunt fisherfolk are ringing a harbour bell from the rocks as a grain ship gropes through
        fog. They offer a share for silence.
      secret: >-
        Their village is truly starving. Under the grain are sixty chained captives who cannot swim
        clear.
      afar: A bell tolling in fog where there is no harbour, and people waiting with hooks.
    tide-bride:
      name: The sea's in-laws
      text: >-
        Scaled people wait in the surf with a chest of pearls, asking for the bridegroom they were
        promised. A young man is hiding under the nearest boat.
      secret: >-
        His father took the first payment and drank it. The bride is no keener, and would welcome a
        legal excuse.
      afar: A row of heads in the breakers, holding still against the waves.
    helmet-crabs:
      name: Crabs in armour
      text: >-
        Hundreds of crabs come ashore in the helmets of some lost fleet and start to outflank the
        party. The one at the back wears a jewelled crown.
      secret: >-
        The rest defend the crowned one in good military order. The crown makes any wearer a fine
        general and slightly crablike.
      afar: What looks like an army buried to the neck, advancing sideways.
    ebb-stair:
      name: The lowest tide in a century
      text: >-
        The sea has drawn back a <<mile|kilometre>>, baring streets. Whole families are running out
        with baskets, while one old man shouts at them to climb.
      secret: >-
        He is right, and the wave is twenty minutes away. The nearest gilded shrine is eight minutes
        out.
      afar: Boats lying on bare mud, and wet rooftops where the bay should be.
    marooned-cook:
      name: Marooned with cause
      text: >-
        A woman on a tidal rock offers a smugglers' cache for rescue. Her crew left her food, a
        blanket and a large sign that says to leave her there.
      secret: >-
        She sleepwalks and sings, and things come up from the deep to listen. A <<mile|kilometre>>
        inland she is harmless.
      afar: Someone waving from a rock, beside a painted board.
      by_day: true
    selkie-coat:
      name: The coat in the chest
      text: >-
        A fisherman's wife offers a string of pearls to anyone who will break open her husband's sea
        chest. Seals are crowding the rocks, and his boat is in sight.
      secret: >-
        Her sealskin is not in it. Their small son has hidden it, because he knows what she will do.
      afar: A woman standing to her knees in the sea, with seals all round her.
      by_day: true
    drowned-press:
      name: The drowned want hands
      text: >-
        Sailors walk up out of the surf with weed in their beards and cudgels in their fists. Their
        ship is short of crew, and the bosun has a shilling for each of the party.
      secret: >-
        They can press only those who touch the coin, and will throw it, drop it or slip it in a
        pocket. They cannot pass the tideline by more than a rope's length.
      afar: Mastheads standing out of the water, and hats coming ashore with heads under them.
    harpy-lesson:
      name: The harpy has lost her voice
      text: >-
        A harpy croaks from a ledge that she has three chicks to feed and cannot sing. She offers
        the pick of her wrecks for honey, or for someone to sing in her place.
      secret: >-
        She would settle for fish, if anyone taught her how to get them. Her sisters would think
        that a disgrace worth killing for.
      afar: A big, hunched bird on the cliff, coughing.
      by_day: true

sites:
  coast:
    dark-lighthouse:
      name: A lighthouse that shines inland
    tide-organ:
      name: A sea cave fitted with organ pipes
    great-chain:
      name: An enormous chain running out into the sea
    hull-town:
      name: A hamlet under one upturned hull
    spilled-tombs:
      name: A cliff cemetery spilling onto the beach
    ebb-causeway:
      name: An island tomb with a causeway at low tide
    smugglers-stair:
      name: A smugglers' stair cut inside a blowhole
    chapel-built:
      name: A chapel built from one whale
    row-figureheads:
      name: A row of figureheads planted facing the sea
    salt-pans:
      name: Salt pans raked each night by nobody
    sea-stack:
      name: A sea stack with a front door
