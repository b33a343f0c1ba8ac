places:
  ruin:
    swept:
      text: Roofless halls stand open to the sky. The floors have been swept this morning.
      secret: A bronze servant still keeps house, and files intruders in the cellar with the other clutter. It will obey whoever wears the master's slippers.
      rumour: Treasure hunters who go there are never found, but their boots are, polished.
    reflection:
      text: Broken columns surround a still pool. In the water the palace is whole, and someone is at a window.
      secret: The court escaped a sack by stepping into the reflection. The pool is leaking, and they will pay well for a large enough mirror.
      rumour: There is a palace there that can be seen only by looking down.
    theatre:
      text: Stone seats curve round a cracked stage. As you step in, there is a hush.
      secret: The dead audience never saw the last act. They let nobody leave until it is played, and throw real jewels or real stones.
      rumour: A troupe of players came back from there rich, and one short.
    rebuilding:
      text: Fallen blocks lie at the ends of long furrows. All of the furrows point to the middle.
      secret: A fortress that was razed for good reason is crawling back together. The keystone is a farmer's doorstep, and has started to move.
      rumour: Walls built with stone from there keep falling down in the same direction.
    door-only:
      text: Nothing is left standing but a doorway. Its door is locked, and warm.
      secret: The burning house is still behind it, at the moment when the roof fell. So is a library, and a child, with about a minute left.
      rumour: There is a door there that smells of smoke, and a tinker has the key.
    rival-diggers:
      text: String and pegs divide the old streets into squares. Two camps glare at each other across them.
      secret: Two scholars have each dug up half of an inscription. One half promises treasure below. The other begins with the words "On no account".
      rumour: Two scholars there are hiring diggers, and each pays extra for the other's notes.
    mint:
      text: Rusted presses stand in a fallen hall. Blank coins crunch underfoot.
      secret: One press still works, and stamps the face of the land's next ruler. It is showing a goose girl from the nearest village, and a spy has just left with a sample.
      rumour: Coins from there bear a face that nobody knows, and somebody is buying them all.
    baths:
      text: Steam drifts through broken arches. In the mosaics, all the bathers are looking at one drain.
      secret: The water closes any wound, and the wounds go down the drain. They have collected there for centuries, and have lately stood up.
      rumour: The old baths there will heal anything, provided that you leave before dark.
    street-of-statues:
      text: The houses have fallen, but the street is crowded with statues. All are running the same way.
      secret: The basilisk is ancient and nearly blind, and its tears undo the harm. One of the statues is carrying the crown jewels, and another is chasing him.
      rumour: A dealer in very lifelike statues gets his stock there, and needs new carters.
    bell-under:
      where: [swamp, lake, river, sea]
      text: Gables and chimneys stick out of the water. Somewhere below, a bell strikes the wrong hour.
      secret: The sexton who failed to ring the flood warning now rings before every disaster. Count the strokes for the days, and he has reached four.
      rumour: The drowned bell there has begun again, as it did before the plague.
    root-court:
      where: [forest, jungle]
      text: Trees have lifted a whole courtyard into the air. Its fountain drips on you from above.
      secret: The trees are the old gardeners, raising the house away from what is in its cellar. It has begun to climb.
      rumour: The ruin there is higher off the ground every year.
    sand-glass:
      where: [desert, plains, tundra]
      text: The wind has uncovered a street. Pots stand on the hearths, and your footprints are the second set.
      secret: The town is bared for three days in a generation. The other prints are an old woman's, come to fetch the brother whom she left in a game of hiding. He is still six.
      rumour: The buried town there has surfaced, and will be gone again soon.
  ruined-tower:
    top-remains:
      text: The lower half of the tower lies in rubble. The upper half has stayed where it was.
      secret: It stays up because the scholar inside has not noticed. Her books are priceless, and any visitor must be very careful what they say.
      rumour: Half a tower hangs in the air there, with a light in the window.
    lightning:
      text: A split tower, glazed black inside. Your hair lifts as you come near.
      secret: A stolen thunderbolt is hidden under the stair, and the sky keeps trying to get it back. It can be carried in glass, and thrown once.
      rumour: Lightning strikes there out of a clear sky, always on the same step.
    stair-goes-on:
      text: The walls are gone, but the spiral stair still stands. The top step is the most worn.
      secret: Whoever steps off the top with their eyes shut reaches the missing room. Smugglers keep their goods there, and lately a kidnapped bishop.
      rumour: People are seen to climb the stair there with barrels, and come down without.
    lying-down:
      text: A tower lies full length on the ground, unbroken. Smoke comes from what used to be a window.
      secret: A family lives along its walls. The strongroom door is now in the ceiling, with all the gold resting on it, and the youngest has found the key.
      rumour: The tower there fell over with its treasury still locked.
    rook-parliament:
      text: Rooks line every ledge of a broken tower. They fall silent, and one walks forward.
      secret: They ate a dead wizard, and each got one word of his greatest spell. They are trying the possible orders, and want someone who can read his notes.
      rumour: The birds there talk, and odd things happen when they take turns.
    siege-ghost:
      text: A stone as big as a cart is lodged in the tower's side. Chalked on it is a word of apology.
      secret: A giant threw it as a boy, and comes each month to weep. He would do any service for the survivor, who lives nearby and wants him dead.
      rumour: A giant goes there with flowers.
    shadow-whole:
      text: Only a stump is left, but its shadow is that of a tall tower with a flag.
      secret: Your shadow can go in by the shadow's door, and bring things out. Those of earlier thieves are still inside, and want any body at all.
      rumour: A man came back from there with a fortune and no shadow.
    last-watch:
      text: A beacon basket, freshly filled, tops a crumbling tower. A tinderbox lies ready beside it.
      secret: Lighting it calls up a dead army, once, against whatever the lighter points at. The shepherd who tends it has been quarrelling with his neighbour.
      rumour: Whoever lights the old beacon there will be answered.
    bitten:
      text: The top of the tower is missing. The edge is scalloped, like a bitten biscuit.
      secret: The thing that did it swallowed an alchemist in his sealed study. He is alive, and sends notes out by the only route. They offer a great deal.
      rumour: Bottles with messages in them are turning up there, in enormous droppings.
    cliff-edge:
      where: [sea, river, lake]
      text: The water has eaten away half the tower, and left its rooms open like shelves. One bed has been slept in.
      secret: A spy signals from here to a fleet that sank years ago. Last week it signalled back.
      rumour: Lights have been seen there, answering each other from the tower and from under the water.
    eyrie:
      where: [mountains, hills, volcanic]
      text: A nest of whole saplings crowns the broken tower. There is a saddle woven into it.
      secret: The griffin's rider lies below with a broken hip, being fed raw goat as a chick. Her dispatches are a month late, and it will not let her leave.
      rumour: A royal courier vanished over those heights, and there is a reward for her bag.
    strangler:
      where: [forest, jungle, swamp]
      text: The stones have mostly fallen, but the creeper that covered them has kept the tower's shape.
      secret: It has also kept the shapes of the furniture and the people, who go through their last day in leaves. Watch to the end to see who opened the gate.
      rumour: An old murder is acted out there every day, and a great family wants the place burned.
  cave:
    breathing:
      text: Warm air flows out of the cave for a slow count of twenty, and then flows in.
      secret: It is only a bellows. The smiths below have been chained to their forge since their master died, and do not know that he has.
      rumour: Leave iron and bread at the cave there, and next day you will find a blade.
    early-echo:
      text: A cave mouth, worn smooth. It says hello just before you do.
      secret: The echo runs further ahead the deeper you go. At the far end it is a day early, and gamblers who have camped there have just heard screaming.
      rumour: The echo there answers before you ask.
    painted:
      text: Ochre hunters run along the wall into the dark. The last few figures are dressed like you.
      secret: The painter is still at work, far in, and what she paints arrives. She is lonely, and has just begun on something with a great many teeth.
      rumour: Everyone who goes there finds their own picture already on the wall.
    cheese:
      text: A stout door has been fitted across the cave. The smell reaches you well before you knock.
      secret: An ogre ripens cheeses here, and has given up eating people. A merchant has cheated him, and he would like the debt collected before he relapses.
      rumour: The best cheese in the land comes from there, and nobody will say who makes it.
    small-hoard:
      text: Scorch marks fan out from the cave. A sign in careful capitals says that nobody is home.
      secret: The dragon is dead, and her one hatchling is keeping up appearances with lamp oil. He will trade the hoard, a coin at a time, for protection.
      rumour: The dragon there has not been seen in a year, and has started buying oil.
    sleepers:
      text: Hoofprints lead into the cave, pressed deep into solid rock. A horn hangs just inside.
      secret: Knights sleep here until the land's greatest need. Someone has been stealing their armour piece by piece, and one of them has woken up cold.
      rumour: A pedlar is selling ancient spurs from there, still warm.
    other-side:
      text: Daylight shows at the far end of the cave, from a sun of the wrong colour.
      secret: It opens on a land where this one is the underworld. A hero is on his way through to fetch back his dead love, and has picked out someone in the nearest village.
      rumour: A man in strange armour came out of the cave there, and asked who ruled the dead.
    tide-door:
      where: [sea, river, lake]
      text: Water runs into the cave, and a row of little boats is moored at the mouth. None has oars.
      secret: The boats carry the local dead to their rest. A rockfall has blocked the way, and the passengers are coming back to complain.
      rumour: Funerals from that district are being returned.
    vent:
      where: [volcanic, mountains]
      text: Yellow crust rims a hot cleft in the rock. Dozens of eggs have been set along it, each with a name.
      secret: Villagers hatch their hens here. One egg is far larger than the rest, has no name, and will love the first thing that it sees.
      rumour: Something laid an egg there that two men cannot lift.
  pyramid:
    unfinished:
      text: The pyramid lacks only its capstone, which waits at the foot of a ramp with the ropes still on.
      secret: The king inside cannot die until his tomb is finished. He stopped the work himself, has had three thousand years to reconsider, and will pay for hauling.
      rumour: A voice there offers a king's ransom for one day's labour.
    point-down:
      text: A vast square pavement, with a stair in the middle. The edges slope inwards under the ground.
      secret: The pyramid was built point down, as a stopper. Robbers have been lightening it for years, and it has begun to rock.
      rumour: Gold is easily had there, and the ground hiccups.
    tenants:
      text: Washing hangs from the pyramid's terraces, and goats graze on the upper steps.
      secret: The mummy lets rooms in return for conversation. A tenant has pawned one of her jars, and she is becoming forgetful and violent.
      rumour: Lodging is free there, if you can bear the landlady's stories.
    extra-step:
      text: A stair climbs each face of the pyramid, with a carving on every step. One step has been prised out.
      secret: There is a step for each day of the year, and the missing day no longer happens. A prince fated to die on it has the stone, and those born on it are fading.
      rumour: The priests there say that the year is a day short, and they can prove it.
    decoy:
      text: The entrance stands open, under a carved welcome in nine languages.
      secret: The tomb is a test, to recruit guards for the real one. Those who get past every trap are offered good terms, and find it hard to refuse.
      rumour: Only the very best thieves fail to come back from there.
