encounters:
  ashen-wastes:
    ember-carrier:
      kind: creature
      name: The last hearth
      text: >-
        An old man shuffles up with one live coal in a clay pot. It is the hearth fire of a city
        that stood here, and he has nothing left to feed it but his crutch.
      choice: Do you give him something of yours to burn, or offer to carry the coal on?
      secret: >-
        It is also the fire that destroyed the city. It is sorry, and so is he. In a new hearth it
        would behave for about a generation.
    cinder-hounds:
      kind: creature
      name: Cinder hounds
      text: >-
        Heaps of ash get up and shake themselves, showing ribs with a red glow behind. They circle
        in, sniffing for anything that has not been burned yet.
      choice: >-
        Do you throw them your wood and paper, spend water on them, or roll in ash and lie still?
      secret: >-
        They were house dogs, and their touch sets cloth alight. They still know "sit", if it is
        said like an owner.
      hostile: true
    burning-herald:
      kind: creature
      name: The herald of the victors
      text: >-
        A scorched suit of armour rides up on a horse of smoke and asks which side you were on. Both
        banners that it names have been ash for centuries.
      choice: Which side do you claim, or do you dare to say that nobody won?
      secret: >-
        It has forgotten its own side and attacks whoever sounds less sure. Under the soot, its
        shield bears the badge of a neutral physician.
      hostile: true
    ash-sifter:
      kind: creature
      name: The sifter
      text: >-
        A woman with a sieve is sorting the desert into jars, one for each person who lived here,
        and has finished two. You are standing in what she believes is her sister.
      choice: Do you hold still for the hours she needs, or walk on with the sister in your boots?
      secret: >-
        A finished jar can speak. The two she has done beg her daily to go and live, and she keeps
        their lids on.
      by_day: true
    ember-bed:
      kind: hazard
      name: Still burning
      text: >-
        The ash under you gives a soft tick and a thread of smoke. Just beneath it, a roof beam has
        been smouldering for centuries.
      skill: perception
      target: 12
      passed: >-
        {who} sees the air quiver and moves you off it.
      failed: >-
        {who} sinks a leg into the coals.
      harm: {scores: {forma-wounds: 1}}
      choice: There is a whole attic down there, with a trunk in it. Do you try to hook it out?
    lye-drizzle:
      kind: hazard
      name: A promise of rain
      text: >-
        A few fat drops fall, the first in years. Where they wet the ash on your gear, it turns to
        lye.
      skill: survival
      target: 8
      passed: >-
        {who} has everything brushed dry and covered in time.
      failed: >-
        {who} has to rinse everyone down from the waterskins.
      harm: {loses: {water: 2}}
      choice: One green shoot has come up where a drop fell. Do you water it?
    remembered-fire:
      kind: hazard
      name: The land remembers
      text: >-
        Walls of heat rise round you in the shape of streets, and you hear the night the city
        burned.
      skill: perception
      target: 12
      passed: >-
        {who} notices that the flames cast no light, and talks you through.
      failed: >-
        {who} tries to reach a child at a window that is not there.
      harm: {scores: {umbra-states: 1}}
      choice: >-
        You all saw the crest on the man with the torch, and it is still in use. Do you tell anyone?
    grey-drifts:
      kind: hazard
      name: Soft going
      text: The ash deepens to the thigh, fine as flour. Chimney tops stick out of it in rows.
      skill: athletics
      target: 8
      passed: >-
        {who} finds a roof ridge to walk along.
      failed: >-
        {who} ploughs a trench for the others the whole way.
      harm: {scores: {exhaustion: 1}}
      choice: One chimney is giving off a smell of onions. Do you call down it?
      by_day: true
    wall-shadows:
      kind: omen
      name: Shadows on a wall
      text: >-
        A lone wall bears the scorched outlines of a family at table. While you look away, they
        shuffle along to make room.
      choice: Does anyone sit against the wall, or do you politely decline?
      secret: >-
        A guest is neither hot nor thirsty while seated, and hears where the cistern was. Staying
        for dessert leaves only an outline.
    phoenix-stir:
      kind: omen
      name: A pulse in the ash
      text: >-
        The ash lifts and settles for <<miles|leagues>> around, once. A single feather works up out
        of it, wet and new and as long as a mast.
      choice: Do you take the feather, or tuck it back in?
      secret: >-
        The whole waste is the pyre of one bird, and it is nearly ready. Those who have made their
        homes here know nothing of it.
    full-cup:
      kind: omen
      name: A full cup
      text: >-
        A clay cup of cold, clear water stands on the ash. Many tracks come up to it, crawling, and
        all of them go on again without its having been touched.
      choice: Do you drink it, or leave it for someone who needs it more?
      secret: >-
        Those who leave it always find just enough strength to reach the edge of the Wastes. Drunk,
        it is one cup of water.
    unburnt-book:
      kind: omen
      name: A list of what burned
      text: >-
        A page blows by, unscorched, from an inventory of things lost in the fire. The last item is
        something that one of you is carrying.
      choice: Do you get rid of the thing, or strike out the line?
      secret: >-
        The fire is thorough and has only now noticed the omission. A small flame has set out after
        the party on foot.
      by_day: true
