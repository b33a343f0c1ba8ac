encounters:
  urban:
    street-eviction:
      kind: creature
      name: The evicted alley
      text: >-
        A narrow alley sidles up between two buildings where there was no gap before. It has been
        struck off the city plan, and asks through a drain if you know of anywhere it could lead.
      choice: Do you give it a destination, or report it for the posted reward?
      secret: >-
        It will be a loyal shortcut to any one place. The city wants it gone because it witnessed a
        murder, and the body is still in it.
    curfew-lamplighters:
      kind: creature
      name: The snuffers
      text: >-
        Three tall officials with brass cones on poles inform you that it is night in this ward, by
        order, and that you are awake without a licence. Behind them, people lie in the street.
      choice: Do you feign sleep, produce some kind of licence, or run for the ward boundary?
      secret: >-
        Those they cap may never wake. A sick alderman ordered quiet and has since died, and nobody
        has been awake to cancel it.
      hostile: true
    bronze-general:
      kind: creature
      name: The general comes down
      text: >-
        A bronze general, streaked with pigeon lime, rides off his plinth and levels his sabre at
        you. He has just been told that the city fell, and you are the only foreigners in sight.
      choice: Do you fight a <<ton|tonne>> of bronze, surrender to him, or ask who told him?
      secret: >-
        A scrap dealer lied to get him off public ground, where he can be claimed and melted. Her
        crew is waiting round the corner with chains.
      hostile: true
    hired-mourner:
      kind: creature
      name: The funeral with no one in it
      text: >-
        An undertaker begs you to walk behind a coffin, since nobody has come. From inside, a small
        voice asks how the turnout is.
      choice: Do you follow and weep, or tell the occupant the truth?
      secret: >-
        She is alive, rich, and choosing heirs. Her relatives know it, and have been locked in a
        cellar by the undertaker, who expects a share.
      by_day: true
    upstairs-quarrel:
      kind: hazard
      name: A quarrel upstairs
      text: >-
        A shutter bangs open overhead, and a marriage starts coming out of the window, beginning
        with the crockery.
      skill: athletics
      target: 8
      passed: >-
        {who} catches the tureen and sidesteps the clock.
      failed: >-
        {who} is hit by the wedding portrait, corner first.
      harm: {scores: {forma-wounds: 1}}
      choice: Both of them lean out and ask you to say who is right. Do you?
    child-guides:
      kind: hazard
      name: Helpful children
      text: >-
        A swarm of children surrounds you, brushing your coats and all giving directions at once.
      skill: perception
      target: 12
      passed: >-
        {who} takes hold of the one small wrist that is in the food bag.
      failed: >-
        {who} tips them, and finds out about the food later.
      harm: {loses: {food: 2}}
      choice: The smallest has been left behind and does not know the way home. Do you ask around?
    the-queue:
      kind: hazard
      name: The queue
      text: >-
        The crowd thickens and acquires a direction. You appear to be in a queue, and it is closing
        up behind you.
      skill: athletics
      target: 8
      passed: >-
        {who} cuts out sideways through a fishmonger's.
      failed: >-
        {who} gets you to the front, where the window shuts.
      harm: {delay: 60}
      choice: A stranger offers real money for the numbered ticket you now hold. Do you sell?
      by_day: true
    loose-rumour:
      kind: hazard
      name: A rumour
      text: >-
        A whisper goes from window to window, growing as it comes. It seems to be about one of you.
      skill: perception
      target: 12
      passed: >-
        {who} spots where it is heading and starts a better one.
      failed: It reaches {who} full grown, and is horribly easy to believe.
      harm: {scores: {umbra-states: 1}}
      choice: The house where it began has its door ajar. Do you pay a call?
    chalked-doors:
      kind: omen
      name: Chalk marks
      text: >-
        A clerk goes along the street chalking a small circle on certain doors. He pauses, checks
        his list, and chalks one on your luggage.
      choice: Do you rub it off, or copy it onto everything you own?
      secret: >-
        The ward is to be moved elsewhere overnight. Whatever is marked goes with it, and whatever
        is not stays behind in an empty field.
    thirteenth-bell:
      kind: omen
      name: The extra hour
      text: >-
        The tower bell strikes the hour and then once more, softly. All around, people who have been
        waiting for this slip out of doors carrying spades.
      choice: Do you fall in with them, or make sure you are seen somewhere else?
      secret: >-
        Nothing done in the extra hour is a crime. They are digging up the foundation stone to let
        out the person who was put under it.
    rats-paying:
      kind: omen
      name: The rats settle up
      text: >-
        Rats are going from door to door, leaving a small coin on each step. They have bundles on
        their backs.
      choice: Do you ask a rat where they are going, or pick up the coins?
      secret: >-
        They are leaving the city as they would a ship, and for the same reason. The lowest cellars
        already taste of salt.
    puppet-show:
      kind: omen
      name: The puppet show
      text: >-
        A street booth is playing your journey so far, with unkind voices. The children boo one of
        the puppets whenever it appears, though it has not done anything yet.
      choice: Do you stay for the second act, or ask who writes the plays?
      secret: >-
        An enemy paid for the script, to split the party. The puppeteer got the true parts from
        someone they trusted on the road.
      by_day: true
