encounters:
  forest:
    charcoal-widow:
      kind: creature
      name: The charcoal burner's widow
      text: >-
        A sooty woman comes through the trees begging for dry wood. Her mound has smouldered for six
        years, and she says her husband talks to her from inside it as long as it stays lit.
      choice: Do you give her fuel, or go and listen to what the voice is saying?
      secret: >-
        It is her husband. He has been asking her to let it go out, but she has grown deaf and only
        knows the tune of his voice.
    hounds-no-hunter:
      kind: creature
      name: The hunt needs a stag
      text: >-
        Grey hounds pour out of the trees and sit down around you. One lays a pair of strap-on
        antlers at your feet, and the rest cover their eyes with their paws.
      choice: Who wears the antlers, or do you use the head start some other way?
      secret: >-
        They will tear apart whatever wears the antlers, or everyone if nothing does. Their dead
        master's horn, hanging nearby, calls them off.
      hostile: true
    oak-bailiff:
      kind: creature
      name: The oak's bailiff
      text: >-
        A figure of bark and wasp paper sniffs at your tool handles and names the tree that each was
        cut from. It has come to take back an equal weight of limb.
      choice: Do you give up your wooden gear, plead your case, or resist?
      secret: >-
        It will accept bone, by force if need be. It has never been offered a planting in payment,
        and its law allows that.
      hostile: true
    bear-schoolroom:
      kind: creature
      name: The bear's lesson
      needs_warmth: true
      text: >-
        A bear in a clearing is teaching a human child to fish, badly. Seeing you, she pushes the
        child forward, points at your mouths and makes a noise like talking.
      choice: Do you stay to teach a few words, or try to take the child to people?
      secret: >-
        She knows she will not wake from this winter's sleep and is interviewing parents. The child
        bites.
      by_day: true
    deadfall:
      kind: hazard
      name: The widow-maker
      text: High overhead a dead bough cracks, taking an old hunting platform with it.
      skill: athletics
      target: 12
      passed: >-
        {who} shoves everyone clear before it lands.
      failed: >-
        {who} is clubbed across the shoulder by a falling plank.
      harm: {scores: {forma-wounds: 1}}
      choice: >-
        In the wreckage is a bundle of love letters, never sent. Do you take them on to the address?
    sprouting-wood:
      kind: hazard
      name: Late spring
      text: Green pollen drifts over you, and the firewood you carry starts putting out buds.
      skill: survival
      target: 8
      passed: >-
        {who} gets the bundle under a cloak while it is still dead.
      failed: By the time {who} unties it, the bundle has taken root.
      harm: {loses: {fuel: 1}}
      choice: A wooden spoon has come into blossom. Do you plant it or keep it?
    moss-bed:
      kind: hazard
      name: Inviting moss
      text: The moss nearby is warm and shaped into pillows. Several long mounds in it are snoring.
      skill: perception
      target: 12
      passed: >-
        {who} sees a belt buckle in one mound and warns everyone off.
      failed: >-
        {who} sits for a moment and is dragged up with a head full of fog.
      harm: {scores: {anima-states: 1}}
      choice: One of the mounds is still fairly new. Do you dig the sleeper out?
    trees-change-places:
      kind: hazard
      name: The trees change partners
      text: >-
        A woodpecker drums a quick measure. Every birch bows to its neighbour and steps across the
        trail.
      skill: survival
      target: 8
      passed: >-
        {who} learns the figure and leads you through on the beat.
      failed: >-
        {who} is handed from tree to tree until the set ends.
      harm: {delay: 60}
      choice: A sapling without a partner holds out a branch. Does anyone accept?
      by_day: true
    white-thread:
      kind: omen
      name: White thread
      text: >-
        A white thread runs from trunk to trunk nearby, trembling as it pays out. It is coming from
        the hem of something one of you is wearing.
      choice: Do you cut it, or give it a tug?
      secret: >-
        Someone lost in the wood caught hold of it and is following it out. Something else is
        following them.
    owls-count:
      kind: omen
      name: The owls count
      text: >-
        Owls call from tree to tree, each one a number, until they have counted your party. After a
        pause, a small one adds one more.
      choice: Do you search for the extra, or set out a share of food for it?
      secret: >-
        A shy thing has been hiding among the party from a hunter. Fed, it will give warning of the
        next ambush.
    axe-echo:
      kind: omen
      name: The tree falls first
      text: >-
        A sound beech topples nearby, its stump cleanly chopped and bleeding sap. Only afterward do
        the axe blows start, slow and very close.
      choice: Do you leave before the blows finish, or wait to see who was swinging?
      secret: >-
        The woodcutter's deeds run ahead of him. If one of the party finds an unexplained cut, a
        quarrel with him is coming.
    autumn-path:
      kind: omen
      name: A narrow autumn
      needs_warmth: true
      text: >-
        A strip of forest one cart wide has turned red and dropped its leaves. The strip runs dead
        straight across your way, and it smells of apples.
      choice: Do you gather the sudden fruit along it, or hurry over?
      secret: >-
        Autumn has fled its court months early. Winter is tracking it and is about a day behind.
      by_day: true
