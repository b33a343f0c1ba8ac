# Dreams: futures worth walking towards.
scenes:
  boot-nest:
    kind: future
    title: What Became of the Boots
    gist: years on, a wren has nested in their travelling boots
    themes: [birds, injury]
    run_on: true
    opening: >-
      Your travelling boots are on a shelf in a shed, and a wren has nested in the left one. By the
      look of it she is the fifth or sixth wren to do so. You only came in for string.
    woven: >-
      You wore those the whole time you were trying to {hope}. It took such a lot of walking, and
      now it is just a thing about you, like being left-handed.
    anchor: hope
    anchored: >-
      Tucked into the right boot is a list from the old days, with one item on it: {words} At some
      point you ticked it, and used the back to work out how much seed to buy.
    plain: >-
      You try to remember the name of that place with the terrible hill, where you were all so sure
      you were finished. It has gone clean out of your head.
    road:
      - text: >-
          The string is in a jar that {companion} borrowed for six years and brought back last
          spring, with a long explanation, and stayed a month.
      - text: >-
          There is still a crust of {land} in the welt. A small flower has come up out of it, of a
          kind that nobody round here can name.
    deep: >-
      You catch sight of your hands. They are spotted and slow, and one has a scar you haven’t got
      yet. You are fond of it.
    strange: >-
      The boots are warm, and the laces are going taut and slack, taut and slack. Somebody is still
      walking in them, a long way back. You keep your voice down.
    close: >-
      From the house someone calls that it’s getting cold, in the tone of a person who has called
      this every evening for twenty years.
    question: Whose voice do you hope it is?

  bad-play:
    kind: future
    title: The Players Come to Town
    gist: travelling players act their journey, and get it wrong
    themes: [addiction]
    opening: >-
      Travelling players are doing your journey on the back of a wagon. The mountains are a blanket.
      You are played by a large woman with a wooden sword, and she is much better at it.
    woven: >-
      The crowd hushes. This is what they came for, the part where at long last you get to {hope}.
      It is done with a lantern and a bucket, and you cry like a pump.
    anchor: hope
    anchored: >-
      She comes to the front, and the crowd hushes for the famous line. Half of them mouth it along
      with her: {words} You had never thought of it as something a person could just say.
    plain: >-
      They have everything in the wrong order. The worst night of your life gets a laugh, and you
      are astonished to hear that some of it is coming from you.
    road:
      - text: >-
          {companion} is played by a boy on stilts, and has been given all your best lines. Somebody
          along the bench is nodding at every one.
      - text: >-
          For {creature} they have two men under a hearthrug. The children boo. You find yourself
          wanting to stand up and say that there was more to it.
      - when: storm
        text: >-
          The great wind is done by a girl with a tea tray and a handful of dried peas. You notice
          that you have taken hold of the bench.
    deep: >-
      Then comes a scene you don’t recognise, with a bridge in it. All along the bench your
      companions, grey-haired, reach for each other’s hands.
    strange: >-
      They reach tonight, and the large woman lies down and shuts her eyes. A very small wagon is
      wheeled on. You feel the bench lift, and a stagehand’s thumb.
    close: >-
      Afterwards the large woman finds you by the cider. “They say you knew them,” she says. “Tell
      me, what am I getting wrong?”
    question: What do you tell her?

  plum-stone:
    kind: future
    title: Where You Spat
    gist: a town grows from a plum stone that they spat out
    run_on: true
    opening: >-
      You spit a plum stone into the ditch and walk on. The dream stays behind with the stone. It
      rains; there is a shoot, a tree, a bench under the tree, a woman selling plums from the bench.
      Somebody digs a well.
    woven: >-
      Nobody planned the streets, yet they come out with a strong look of {home}. You must have had
      the place in your mouth at the time.
    anchor: hope
    anchored: >-
      By the time there is a town, it has a motto over the gate. Nobody knows where it came from,
      though you were thinking it as you spat: {words}
    plain: >-
      The town gets a bell, and a rivalry with another town. People are born there and find it dull,
      and leave, and lie awake in far places longing for the plums.
    road:
      - text: >-
          Across the road, where {companion} dropped an apple core, there is a smaller town with a
          chip on its shoulder.
      - text: >-
          In time they put in a coach to {ahead}, twice a week. It takes an afternoon, and people
          complain about the seats.
    deep: Once a year the whole town walks out to the ditch in its best clothes and solemnly spits.
    strange: >-
      The town grows old and falls down, and the tree goes back into the ditch. A stone flies up out
      of the grass. Far along the road, you open your mouth.
    close: >-
      In the square they have put up a statue of the Founder. Having nothing to go on, they have
      guessed, and they have got one thing exactly right.
    question: What is it?

  tame-fear:
    kind: future
    title: Old Thing
    gist: their old fear, grown stiff and tame, sleeps across the door
    themes: [dogs, suffocation]
    opening: >-
      Years from now, something is asleep across your doorway, and you step over it with the
      washing. It has gone white about the muzzle. It takes you a moment to recognise what you used
      to be so afraid of.
    woven: >-
      So this is your great fear of {fear}, that used to come every night and stand on your chest.
      It still brings the subject up sometimes, and drops it at your feet, rather chewed.
    anchor: fear
    anchored: >-
      The tag on its collar is worn nearly smooth: {words} You remember when you could not say that
      with the lamp out.
    plain: >-
      Visitors ask if it bites. You say that it used to, every night, for years, and pass them the
      cake.
    road:
      - text: >-
          {companion} has come to stay, and slips it bacon under the table, and has brought
          {companion.their} own, in a basket, with a little coat on.
      - text: >-
          It was at its biggest near {behind}. You have a drawing somewhere. Visitors will not
          believe that it is the same animal.
    deep: >-
      At dusk the old thing gets up stiffly and tries to loom. You pretend to start, for its sake.
    strange: >-
      It opens one eye, and you see yourself in it, stretched across a doorway, gone white. It has
      been stepping over you for years, and is very good about it.
    close: >-
      You sit down on the step, and it puts its heavy head on your foot. It did get you here, in its
      way. It always woke you when it thought you should run.
    question: What was the first step in taming it?

  map-blank:
    kind: future
    title: The Mapmaker’s Apprentice
    gist: a young mapmaker asks them to fill in the blank parts
    themes: [thirst]
    run_on: true
    opening: >-
      A young mapmaker has walked a fortnight to ask you about the blank parts. She unrolls the
      whole wilderness on your kitchen table and weights the corners with your spoons. It is so
      small. You cover the worst month with your thumb.
    woven: >-
      She has left off {home}, as too small to matter. You have a word with her. The place goes in
      at the middle, in red, and everything else has to be measured from there.
    anchor: hope
    anchored: >-
      She points to a dot near the edge. “And is this real? It’s on all the old copies.” You bend to
      read the label: {words} You have to clear your throat. “Yes,” you say. “You go left at the
      rocks.”
    plain: >-
      You move a river for her. You tell her which spring is sweet, and she writes it down, and you
      understand that nobody will ever be thirsty there again.
    road:
      - text: >-
          She has another account, from {companion}, which puts the bog on the other side and says
          that it was your idea. You ask to borrow the pen.
      - when: lost
        text: >-
          She asks about a place where your route goes round three times, like a dropped thread. You
          tell her that it is a very large hill.
    deep: >-
      Where your thumb was, the ink has started to smell of wet bracken. You can hear, very faintly,
      your own young voice complaining.
    strange: >-
      She asks you to lift your thumb, and under it there is no paper, and no table. “That’s what I
      meant by blank,” she says. “Were you long there?”
    close: >-
      The mapmaker dips her pen over the place where you are sleeping tonight. “This has no name
      yet,” she says. “You get to pick.”
    question: What do you call it?

  long-table:
    kind: future
    title: More Chairs
    gist: a feast with all the friends they have not met yet
    themes: [addiction]
    opening: >-
      You are carrying chairs out to a field, because more people keep coming. The table already
      runs through two gates and over a stream. You know hardly anyone, and they all know how you
      take your tea.
    woven: >-
      {loved} has come early and is showing people to their seats, and seems to know them all.
      “You’ll like this one,” {loved.they} {loved?says:say}, going by with a stranger. “Not at
      first.”
    anchor: loved-one
    anchored: >-
      You find your own seat by the card beside it. The card at the next place is in your own
      writing: {words} That chair has a coat over it. Its owner has only gone to get a spoon.
    plain: >-
      “We haven’t met yet,” explains a man with a ham. “You talk me out of a duel.” A woman leans
      across him. “You and I can’t stand each other for the first two years.”
    road:
      - text: >-
          {companion} is carving, two fields up, wearing a chain of office, and points the fork at
          you as if about to tell the story.
      - text: >-
          One whole stretch of bench is from {ahead}. They nudge each other when they see you, and
          will not say why.
      - text: >-
          You are surprised to see a place laid for {creature}. “Oh, that all gets explained,” says
          somebody, passing the beetroot.
    deep: The sun has been about to set for hours. Somebody has wedged it with a folded napkin.
    strange: >-
      You set down another chair, and somebody is in it, who was not anywhere before. You try one
      more, as an experiment. She thanks you, and has had a whole life.
    close: >-
      A knife rings on a glass, and the quiet travels away over the hill. They have all turned
      towards you.
    question: What do you drink to?

  barn-boat:
    kind: future
    title: The Boat in the Barn
    gist: they finish a boat far inland, and the sea comes for it
    themes: [birds, deep-water, storms]
    run_on: true
    opening: >-
      You have been building a boat in a barn, forty <<miles|kilometres>> from any water, and the
      neighbours have been very good about it. Tonight you knock in the last peg.
    woven: >-
      You told them that it was so you could {hope}, and they asked how a boat would help. You did
      not know. You only knew that you had better have something ready.
    anchor: hope
    anchored: >-
      You take a brush and finally paint on the bow what it has all been for: {words} The letters
      come out straight the first time.
    plain: >-
      Every plank is something you thought was wasted: the year of waiting, the trade you gave up.
      They have bent to the ribs as if cut for it.
    road:
      - text: >-
          {companion} has come every evening to hold the other end of things, and has never once
          asked, and has lately been seen making an oar.
      - text: >-
          The mast is a piece that you carried out of {land}, against advice. It still leans a
          little towards where you are sleeping now.
    deep: >-
      A gull walks in, looks the hull over, and sits down on the mast with the air of having booked.
    strange: >-
      You look up at the rafters, and they are ribs, with a keel along the top. Somebody has been
      building the barn for the same reason, and somebody else the sky.
    close: >-
      There is a polite sound at the doors. You open them, and there among the cabbages, out of
      breath, is the sea.
    question: Where do you sail first?

  teaching-knot:
    kind: future
    title: The Knot
    gist: teaching a youngster a knot, more gently than they were taught
    themes: [abuse, harm-to-children]
    opening: >-
      You are showing a youngster how to tie down a load. They have your impatience. They pull the
      wrong end, as you did, and you hear yourself say, quite gently, a thing that was once shouted
      at you.
    woven: >-
      You put in an extra turn, and they ask why. You have done it ever since the day you {regret}.
      “It’s just how it’s done,” you say, and so it will be, and it will save several lives.
    anchor: regret
    anchored: >-
      “Did you ever get anything really wrong?” they ask. And it comes out as easily as a pip:
      {words} They think about it, and ask if there is any more cheese.
    plain: >-
      On the seventh try it holds. They look round at once to see if you saw, and you did; you were
      looking the whole time.
    road:
      - text: >-
          They say that {companion} does it a different way. You say that {companion} is a dear
          friend, and has lost a great deal of luggage.
      - when: storm
        text: >-
          You tell them about the night that the wind got up, on the road, and what held. It has
          become quite a short story, with a knot at the end.
    deep: >-
      The rope runs on from those hands into other, smaller hands, and on over the hill, knot after
      knot, among people who will never hear of you.
    strange: >-
      The loop goes under, and round, and through a direction that you had not noticed before. Their
      hands come out of it older than yours. “Now you try,” they say.
    close: >-
      The youngster is leaving in the morning, down the same road you once took. You have room in
      their pack for one more thing.
    question: What do you put in?

  nothing-happens:
    kind: future
    title: A Day in Late Summer
    gist: a day, years from now, on which nothing happens
    themes: [unreality]
    run_on: true
    opening: >-
      Nothing happens. You wake late in a bed that has a dip the shape of you. You mean to fix the
      gate, and look at it for a while, and eat a tomato over the wall with salt.
    woven: >-
      At some point it occurs to you that you have not been afraid of {fear} since the beans went
      in. You try the feeling now, as you might try a bad knee. You go and see about lunch.
    anchor: home
    anchored: >-
      A carter stops to ask what this place is. You hear yourself answer with your mouth full:
      {words} It is a different house, on a different hill. It is true all the same.
    plain: >-
      Around noon you notice that you have been sitting with your back to the door. You have no idea
      where your knife is. Possibly in the shed.
    road:
      - text: >-
          {companion} comes by to return a sieve, and sits on the wall. In two hours one of you
          says, “Well,” and it is generally felt to have been a good talk.
      - text: >-
          Somebody said that {weather} was on its way. You think how nice that will be, against the
          window, and bring in one cushion.
    deep: A cloud takes the entire afternoon to cross the pond, and you see it off personally.
    strange: >-
      It is the same tomato. You have suspected this for some summers. You put it back on the plant
      each evening, and nobody has said anything.
    close: >-
      Towards evening a traveller goes by on the road, filthy, bent under a pack, wearing the face
      you have now. They look at your lit window. You lift a hand.
    question: What would you like to tell them?

  debt-eggs:
    kind: future
    title: Paid in Eggs
    gist: someone they wronged has been leaving them an egg every morning
    themes: [guilt]
    opening: >-
      Every morning there is an egg on your doorstep. This has gone on for years. Today you get up
      early enough to catch who leaves it, and it is the person you wronged.
    woven: >-
      You start to say something about the time you {regret}. “That was the first thousand eggs,”
      they say. “I meant to throw those. These are just eggs.”
    anchor: regret
    anchored: >-
      They have written on the shell with a bit of charcoal: {words} They crack it on the edge of
      your pan, and there is only egg inside.
    plain: >-
      “I had too many,” they say. “And then I had got used to the walk.” You both look at the egg.
    road:
      - text: >-
          {companion}, who has known all along and has been lending them the basket, is standing
          behind your water butt with both feet showing.
      - text: >-
          They have been coming from beyond {behind}, there and back, every day. You know that road.
          You ask how they never broke one, and they say that they went slowly.
    deep: >-
      Beyond the step the path is worn <<a foot|shin>> deep. You can see where, in the first years,
      it kept turning back before it reached your gate.
    strange: >-
      The egg is warm, and something in it is talking. You hold it to your ear. It is this
      conversation, a little further on, and going well.
    close: >-
      Your visitor comes in, and takes the chair with the short leg, and lets you cook. Neither of
      you has said the word yet, and it may be that breakfast will do instead.
    question: What do you find to talk about, over the eggs?

  lamp-keeper:
    kind: future
    title: The Last House
    gist: keeping the last house before the wilderness, for those coming out
    themes: [unreality]
    run_on: true
    opening: >-
      You keep the last house before the wilderness, and you hang out a lamp. Tonight a party comes
      stumbling in from the dark side, burrs to the waist, too tired to work the latch. You know
      just what to do. Socks first, then soup.
    woven: >-
      One of them cannot hold the spoon. You used to get like that yourself, about {fear}. You give
      them the seat with its back to the wall, and a job to do.
    anchor: hope
    anchored: >-
      One of them asks what kept you going, out there. You point with the ladle to the beam, where
      you carved it the day you got back: {words}
    plain: >-
      They tell you what they have seen, all talking at once, sure that nobody could believe it. You
      ask whether the crooked tree is still there. The room goes quiet.
    road:
      - text: >-
          {companion} has the first house, on the other side, and sends them across with notes
          pinned to their coats. This one says, “Your move.”
      - when: hunger
        text: >-
          You remember what it was to be that empty, and so you give them a little, and make them
          wait, and are hated, and give them a little more.
    deep: >-
      Their shadows are still out on the moor, hours behind. You leave the door ajar and put down a
      dish.
    strange: >-
      You count the socks, and know every darn. You have taken in this party before. You go on
      taking them in, and one of them always stays and keeps the house.
    close: >-
      The youngest cannot sleep, and comes and sits on the stairs. “Does it stop?” they ask.
      “Feeling like you’re still out there?”
    question: What do you answer?

  river-returns:
    kind: future
    title: The Year It All Comes Back
    gist: the river runs backwards, and returns everything that was lost
    themes: [abandonment, deep-water]
    opening: >-
      The river has started running backwards, and is returning everything. People line the banks
      with rakes. Here come the hats, the dropped rings, a whole footbridge with a goat still on it.
    woven: >-
      Here comes the morning of the day you {regret}, turning slowly, with nothing in it done yet.
      You let that one go by. It is enough to see that it was such an ordinary size.
    anchor: hope
    anchored: >-
      A bottle noses in at your feet. You threw it so long ago that you had stopped being
      embarrassed: {words} Underneath, in another ink, somebody has written, “Yes, all right.”
    plain: >-
      The miller gets his temper back and lets it go by. An old woman wades in to the waist and
      comes out with her singing voice.
    road:
      - text: >-
          {companion} has landed something small with a rake, and has gone a little way off with it,
          and is standing facing a tree.
      - text: >-
          Everything that you left near {behind} arrives in one lump, including the good spoon, and
          the argument about who had it last.
    deep: Then come the afternoons, the ones that people wasted, wide and gold and hardly used.
    strange: >-
      Some people come by, sitting up, whom nobody remembers losing. Then you come by. You look
      along the bank to see who is going to put out a rake.
    close: >-
      Something is rounding the bend now, low in the water. The people beside you see your face and
      make room.
    question: What has the river brought you?
