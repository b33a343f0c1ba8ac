places:
  house:
    expected:
      text: A lamp burns in a lone inn. The table is laid for exactly your number.
      secret: The landlady sees one day ahead, and no further. She has laid one place fewer for breakfast, and hopes to be proved wrong.
      rumour: The landlady there has your dinner ready before you know that you are coming.
    more-rooms:
      text: A narrow house stands alone, with far more chimneys than it has room for.
      secret: It grows a room for each guest, furnished from their memory. One guest has refused to leave his dead wife's kitchen, and something in it has begun to cook.
      rumour: You can sleep there in the room where you were born.
    retired:
      text: A neat cottage with a bean patch. The scarecrow's armour is better than yours.
      secret: The old couple were a famous hero and the tyrant whom she is supposed to have killed. A biographer has tracked them down, and is tied up in the shed.
      rumour: A scholar went there to ask about an old war, and his mule came back alone.
    lost-property:
      text: A long shed of a house, hung to the rafters with odd gloves, keys and single boots.
      secret: Whatever is lost on any road turns up here. The keeper returns a thing for one of equal worth, and has just received a baby with a royal seal.
      rumour: Anything that you have ever lost on the road is on a shelf there.
    truce:
      text: Weapons hang on pegs outside a low inn. Some have been there long enough to rust through.
      secret: Nobody can die under this roof. The regulars all came in mortally hurt, and the roof needs replacing.
      rumour: Carry a dying friend there in time, and they will not die.
    snowed-in:
      text: Shutters are barred on a stout lodge. A voice inside asks what year it is, and then laughs.
      secret: A hunting party has been besieged here for one night, which has lasted sixty years. What they wounded is still outside, and wants only the arrow drawn.
      rumour: A duke vanished there in your grandmother's day, and smoke still comes from the chimney.
    wolf-nurse:
      where: [forest]
      text: A woodcutter's house, with a row of small coats on the fence and no path to the door.
      secret: The woman here teaches wolf cubs to pass as children, and places them with the bereaved. One has been found out, and needs fetching before the hunt.
      rumour: Parents who have lost a child go there, and come home with one.
  keep:
    unrelieved:
      text: A square keep flies a flag that you have seen only on old coins. The sentry is about eighty.
      secret: The garrison's grandchildren still hold it for a fallen empire. They will obey anyone who brings written orders, and have sixty years of pay in the cellar.
      rumour: The soldiers there are still waiting to hear how the war ended.
    hostage-school:
      text: Children in the colours of a dozen houses stare down from the wall of a grim little fort.
      secret: They are hostages for a peace. The most important ran away a week ago, the others are covering for her, and her father visits tomorrow.
      rumour: The warden there wants a tracker, and a girl of twelve who can act.
    honest-bandits:
      text: A toll bar stands before a patched keep. The rates are posted, with a column headed Robbery.
      secret: Bandits took the keep, and have slid into governing. Their chief longs to be a thief again, and will hand it to anyone who can beat her in front of the men.
      rumour: The robbers there give receipts, and have started mending bridges.
    one-prisoner:
      text: Every window in the keep is bricked up but one. The guards have wax in their ears.
      secret: The only prisoner says nothing but the truth about whoever is near. She knows who poisoned the old king, and the wax is running out.
      rumour: Forty soldiers there guard one old woman, and are forbidden to listen to her.
    empty-armour:
      text: Sentries pace the wall in perfect step. Birds have nested in one of them.
      secret: One squire is left alive, and winds the garrison up each morning. Raiders have noticed that it always turns left.
      rumour: The garrison there has bought no food for a year, but a great deal of oil.
    river-chain:
      where: [river, sea]
      text: A chain with links as long as a man runs from the keep into the water. It is taut.
      secret: The castellan thinks that it bars shipping. It is a leash, and the thing on the end has been fed by each castellan but this thrifty one.
      rumour: The keep there has moved a little nearer to the water since last year.
  castle:
    long-wedding:
      text: Faded garlands hang from the towers. Inside, exhausted musicians strike up again.
      secret: The lord must give up the castle when his daughter's wedding feast ends, so it is in its sixth year. The groom will pay anyone who can make the last guest leave.
      rumour: There is a feast there for all comers, and they make it very hard to go home.
    heirs:
      text: Each of the castle's four towers flies its own flag, and has a catapult aimed at the others.
      secret: Four heirs await the reading of a will. Their mother is not dead, but works in the kitchen to see which deserves it. One has just ordered the cook killed.
      rumour: Four heirs there are each paying for swords, and nobody has seen the body.
    mortgaged:
      text: A splendid castle, with a number chalked on every stone.
      secret: The baron lost it at cards to a dragon, which is coming to take it away in pieces. He has one night to win it back, and needs someone who can cheat.
      rumour: The baron there is asking after gamblers, and has sold his horses.
    portrait:
      text: The drawbridge is down and the servants are gracious. All are slightly flat when seen from the side.
      secret: The household died of fever, and the lady painted them back. She is going blind, her latest work is frightening, and she wants an apprentice or an end.
      rumour: The lady there pays in gold for pigments, and never hires a servant.
    giant-built:
      text: The gate is five times your height. A village has been built in the porch.
      secret: The giant who owns it asked them to mind it while she stepped out, two centuries ago. She has sent word that she is coming, and they have sold the spoons.
      rumour: The people there will pay anything to buy back six spoons, each as long as a boat.
  tower:
    falling-man:
      text: A slim tower with an open window at the top. Half way down, a man in a nightshirt hangs in the air.
      secret: The wizard slowed time as he was pushed, and falls a hand's breadth a year. The apprentice who did it lives in comfort, and has put spikes underneath.
      rumour: A wizard fell from the window there eleven years ago, and has not landed yet.
    signal:
      text: Wooden arms on top of a tower jerk through the same few signs, again and again.
      secret: The signaller is passing on a message from a station that burned down years ago. It says that they are coming, and gives a number that drops by one each day.
      rumour: The signal tower there has started up again, and nobody remembers the code.
    no-door:
      text: A smooth tower with no door. A basket comes down, holding a coin and a shopping list.
      secret: The occupant walled herself in to contain a curse, which has worn off. The list ends with a pickaxe, but the family who inherited her lands always cross that out.
      rumour: Someone in the tower there pays in gold for groceries, and her cousins resent it.
    star-counter:
      text: Brass tubes bristle from a tower's roof. The ground around is littered with crumpled sums.
      secret: The astronomer has found one star too few, and knows where it fell. She needs it carried up the stairs before the others come looking.
      rumour: The stargazer there wants porters with thick gloves.
    downward:
      text: Battlements stand knee high out of the ground. A trapdoor between them has a doormat.
      secret: The tower sinks a floor for each lie that its owner tells. He is a diplomat, and the lowest room has broken into somebody else's ceiling.
      rumour: The tower there was nine storeys high when the envoy moved in.
    weather-jars:
      text: Hundreds of stoppered jars hang from a tower's eaves. Some of them flicker and grumble.
      secret: The weather witch has died, and her nephew is selling the stock unlabelled. The big one in the cellar is a hundred-year storm, and its wax is cracking.
      rumour: You can buy a fair wind there, or something in the same kind of jar.
    pigeon-post:
      text: The tower is white with droppings, and loud with pigeons. Each has a ribbon on its leg.
      secret: Every message in the land rests here, and the keeper improves them. He has prevented two wars and made nine marriages, and has just mixed up two replies.
      rumour: Letters that pass through there arrive kinder than they were sent.
    duellist:
      text: Shields are nailed up the side of a tower, almost to the top. A horn hangs by the door.
      secret: Whoever beats the knight must take her place until beaten in turn. She has been trying to lose convincingly for nineteen years.
      rumour: The champion there is getting careless, and the prize is the tower itself.
    inland-light:
      where: [plains, desert, hills, tundra]
      not_by: [sea, lake]
      text: A lighthouse stands far from any shore. There are barnacles on it, and they are alive.
      secret: On moonless nights the ghost of a sea comes in, with ships on it. The keeper is out of oil, and a treasure fleet is due.
      rumour: An anchor fell through a barn roof near there, with its rope going up into the dark.
    dark-light:
      where: [sea]
      text: A beacon tower stands over the water. Its great mirror has been turned to face the land.
      secret: The keeper is guiding something home that crawled ashore and got lost. It is the size of a barn, it is very young, and its mother is sinking ships.
      rumour: No boat will put out from that shore until the light is turned round again.
    canopy:
      where: [forest, jungle]
      text: A watchtower rises through the trees. Its lookout calls down to ask whether any of them moved.
      secret: The forest advances on the nearest town by a few paces a night, and he has the charts to prove it. It wants back a beam from the temple roof.
      rumour: The watchman there says that the trees are marching, and has been docked his pay.
    stair-toll:
      where: [mountains, hills, volcanic]
      text: A tower clings to a crag. From its top a rope ladder goes on up, attached to nothing that you can see.
      secret: A cloud is moored above, with a granary on it. Its crew came down for a drink and are in a town jail, and the cargo is starting to sprout.
      rumour: It rains barley there sometimes.
  shrine:
    small-god:
      text: A shrine no bigger than a cupboard. Something inside clears its throat hopefully.
      secret: The god has one worshipper left, who is dying a day's walk away. It can work one small miracle, and would like to be carried there.
      rumour: The god there answers every prayer in person, having so few.
    swap:
      text: Crutches, spectacles and wedding rings are heaped before a statue with both hands out.
      secret: It takes any affliction, and gives the one left by the pilgrim before. The last to come was a werewolf.
      rumour: Everyone who prays there is cured, and goes home with something else.
    oath-stone:
      text: A roofless chapel holds one black stone with a hole through it, worn smooth by wrists.
      secret: The stone closes on anyone who swears falsely. A magistrate has been caught in it behind the altar for two days, and will not say what he swore.
      rumour: No lie can be told there, and a judge who went to prove a point has not come back.
    kept-flame:
      text: A small flame burns in a great hearth. Its keeper is feeding it the last of the pews.
      secret: The flame is the life of a ruler, now aged a hundred and forty. The heirs have cut off the firewood, and the keeper is starting to see their point.
      rumour: They will pay silver for firewood there, and somebody is ambushing the carts.
    own-graves:
      text: Ribbons flutter round a wayside altar. One of them, old and faded, is in your handwriting.
      secret: Prayers arrive here before they are made. This one begs forgiveness for leaving a companion behind, and names the place.
      rumour: You can read there what you are going to pray for.
    turned-statue:
      text: The saint's statue has its face to the wall. Scrape marks show how often it has been turned back.
      secret: She will not look at the priest, who buried a pilgrim under the step for his purse. The purse held a cure that a village is still waiting for.
      rumour: The saint there has turned her back, and the priest blames mice.
    sanctuary:
      text: A ring of white stones surrounds a chapel. Armed men are camped just outside it, playing cards.
      secret: The fugitive inside has claimed sanctuary for nine years. Each night she moves the stones a little, and the ring has nearly reached a ravine with a horse in it.
      rumour: A thief has taken sanctuary there, and offers half her hoard for a distraction.
    last-words:
      text: Clay bells hang in hundreds from a wooden frame. None has a clapper, and several are murmuring.
      secret: Each holds the last words of someone who died alone, until it is broken before the one they were meant for. The monk is too old to deliver them. One tells where a ransom is buried.
      rumour: The monk there has messages from the dead, and pays for their delivery.
    river-mouth:
      where: [river]
      text: Steps lead from a little temple down into the river. Wet footprints come up them, and none go down.
      secret: The river's god has left to live with a tanner. The water is forgetting its course, and the priests want someone to break up a happy home.
      rumour: The river there ran uphill for an afternoon.
    drowned-pews:
      where: [sea, lake, swamp]
      text: A chapel stands at the water's edge. The front pews are soaking, and hung with weed.
      secret: The drowned attend each service, and will go quietly once their names are read. The list was stolen by a captain who is on it.
      rumour: The congregation there grows after every storm.
    pass-cairn:
      where: [mountains, hills]
      text: Every traveller has added a stone to the cairn beside this shrine. It is now as big as a barn.
      secret: The stones hold down a demon. A mason has been carting them off for a bridge, and a polite voice at the bottom is offering him advice.
      rumour: The cairn there is getting smaller, and has been heard to sigh with relief.
    antlers:
      where: [forest, tundra]
      text: A shrine built wholly of antlers. Hoofprints lead up to it in an orderly line.
      secret: The deer pray here for a hunter's death, and something has agreed. He feeds three hamlets, and has until the full moon.
      rumour: The deer there have been seen kneeling.
