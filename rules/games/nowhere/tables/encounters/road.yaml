encounters:
  road:
    milestone-thief:
      kind: creature
      name: The milestone thief
      text: >-
        A sweating man wheels an uprooted milestone toward you in a barrow and asks for help lifting
        it. His mother is ill, and he is bringing her village nearer to the doctor.
      choice: Do you help him, knowing that the <<miles|kilometres>> he removes must end up somewhere?
      secret: >-
        It works. Each <<mile|kilometre>> he takes from her road is added to the road of a village
        that is now nine days from its own well.
    travelling-toll:
      kind: creature
      name: The travelling toll
      text: >-
        Five people trot up carrying a toll gate, set it down in front of you and take out cudgels.
        The tariff board charges by the leg.
      choice: Do you pay, argue about what counts as a leg, or see how fast they can carry the gate?
      secret: >-
        Their bridge fell down years ago. They beat anyone who goes around the gate, but are bound
        by any ruling that fits the board's wording.
      hostile: true
    mourning-coach:
      kind: creature
      name: The coach with one seat left
      text: >-
        A black coach pulls up beside you and lets down its step. Five thin passengers stare
        straight ahead while the driver uncoils his whip and says he cannot leave until he is full.
      choice: Does someone board, do you find him another sixth, or do you try to get the five out?
      secret: >-
        The horses feed on the passengers through the reins. The driver is blind and counts by the
        sag of the springs.
      hostile: true
    late-messenger:
      kind: creature
      name: The late messenger
      text: >-
        A white-haired runner in a page boy's jacket asks the way to the front. She carries an order
        to call off the attack, and says she stopped only once, to pick blackberries.
      choice: Do you tell her that the war ended fifty years ago, or point her onward?
      secret: >-
        The soldiers are buried a <<mile|kilometre>> off and still charge every night. If she reads
        the order over the mound, they can stop.
      by_day: true
    runaway-cheeses:
      kind: hazard
      name: Runaway cheeses
      text: >-
        An axle cracks somewhere up the road. Forty hard cheeses, each the weight of a child, come
        bounding toward you.
      skill: athletics
      target: 8
      passed: >-
        {who} hauls everyone into the ditch as the cheeses thunder by.
      failed: >-
        {who} stops a well-aged one with a shin.
      harm: {scores: {forma-wounds: 1}}
      choice: The carter is shouting about a reward. Do you tell her where they rolled?
    shrine-mice:
      kind: hazard
      name: Shrine mice
      text: >-
        Mice in tiny paper hats file out of a wayside shrine and make for your bags, ringing a bell.
      skill: perception
      target: 12
      passed: >-
        {who} spots the second, silent procession and lifts the food clear.
      failed: >-
        {who} watches the parade while the other mice empty a bag.
      harm: {loses: {food: 2}}
      choice: The shrine is stuffed with other travellers' offerings. Do you help yourselves?
    gibbet-critic:
      kind: hazard
      name: The critic in the cage
      text: >-
        The bones in a crossroads gibbet begin remarking on each of you as you pass. They are very
        observant.
      skill: perception
      target: 12
      passed: >-
        {who} notices it uses the same lines on everyone, and laughs.
      failed: It says one true thing about {who}, quietly.
      harm: {scores: {umbra-states: 1}}
      choice: It calls after you that its sentence ended last spring. Do you open the cage?
      by_day: true
    road-taken-in:
      kind: hazard
      name: The road is taken in
      text: >-
        Menders have rolled up the next stretch of road like a carpet and are beating the dust out
        of it. Underneath lies a maze of older roads.
      skill: survival
      target: 8
      passed: >-
        {who} picks out the one with fresh dung on it.
      failed: >-
        {who} follows a handsome paved one to a town long gone.
      harm: {delay: 60}
      choice: The menders offer you a <<yard|metre>> of offcut if you carry a complaint to their lord. Do you?
      by_day: true
    boots-in-pairs:
      kind: omen
      name: Boots on the verge
      text: >-
        Good boots stand in pairs along the verge, dozens of them, each with its socks folded
        inside. Bare footprints continue down the road on tiptoe.
      choice: Do you take off your own boots, or take a better pair?
      secret: Something sleeps under the next stretch of road and wakes to the sound of heels.
    reward-poster:
      kind: omen
      name: A generous reward
      text: >-
        A notice blows against your legs. It shows all of you, well drawn, under the word LOST, and
        says that you answer to other names and are much missed.
      choice: Do you keep the address, or tear down any more that you find?
      secret: >-
        A wealthy household believes the party are its strayed pets. Its catchers are gentle and
        extremely good at their work.
    inn-going-by:
      kind: omen
      name: An inn going the other way
      text: >-
        An inn goes by on log rollers with its shutters nailed up and the whole staff pushing. The
        landlady calls out that she would not go where you are going.
      choice: Do you shout after her for the reason, at the price of telling her your own?
      secret: >-
        A guest is expected in the next town who has never yet left a house standing. The innkeepers
        heard first.
    fingerpost:
      kind: omen
      name: The fingerpost
      text: >-
        Every arm of the signpost has been carefully bandaged except the one that points your way.
        That one has blood under its nail.
      choice: Do you trust the one unhurt arm, or unwrap another to read it?
      secret: >-
        The post fights with itself over where to send travellers. The winning arm has friends in
        the next town who pay by the head.
      by_day: true
