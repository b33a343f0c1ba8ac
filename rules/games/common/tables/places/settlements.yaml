# What a generated map says of its named places. `text` is read out on arrival, `secret` is the
# GM's note, and `rumour` is what other places say of it. None may assume a season or an hour.
places:
  thorp:
    one-face:
      text: Six houses round a well. Everyone who comes out to look at you has the same nose.
      secret: They are one man, split by a wish for more hands. He wants to be put back together, but no part will agree to be the one that goes.
      rumour: They have not held a wedding or a funeral there in thirty years.
    spare-place:
      text: A few low houses, each with a bowl of porridge steaming on the step.
      secret: The bowls feed a deserter whom everyone takes for a spirit. Something else has begun to eat from them, and he is too frightened to stay in his hole.
      rumour: Their household spirit has started leaving notes that ask for help.
    children-in-charge:
      text: A girl of ten meets you at the gate with a tally stick, and asks your business.
      secret: The adults followed a piper a month ago. The children paid him to do it, have run out of flour, and would like some of them back.
      rumour: Only children have come to market from there lately, and they drive a hard bargain.
    roped-house:
      text: Five cottages stand in a row. The sixth is roped to stakes, and strains a little.
      secret: A witch's house was left here as a foal, and is now old enough to walk. It will carry to its mother anyone who is inside when the ropes part.
      rumour: A widow there is selling a house very cheaply, to anyone who can ride.
    royal-goatherd:
      text: Goats stand on every roof. The people bow slightly to the man who is mucking out.
      secret: He is the rightful heir to a throne, and happy. An assassin and a loyalist have each taken lodgings, and he would pay to be rid of either.
      rumour: Two well-dressed strangers have been there for weeks, asking about a birthmark.
    charcoal:
      where: [forest, jungle]
      text: Charcoal burners' huts ring a smoking mound. Every stump nearby has been bandaged.
      secret: They may fell only trees that the wood condemns. It has begun to condemn healthy ones, and they suspect that somebody has bribed the judge.
      rumour: The burners there have been summoned to a trial, and the judge is a tree.
    false-light:
      where: [sea]
      text: Huts of ship's timber huddle above the tideline. The net menders wear very good boots.
      secret: They are wreckers. The last ship carried a sealed lead coffin, which they have opened, and each night there is one fewer of them.
      rumour: Fisherfolk there are selling silk, and asking what an exorcist costs.
    ferry-rope:
      where: [river]
      text: Three houses and a rope ferry. A second rope runs down into the middle of the river.
      secret: The second ferry serves a drowned hamlet, whose people pay in old gold. The ferryman's daughter went down with the last fare and is overdue.
      rumour: The ferryman there gives change in wet coins of a forgotten king.
  village:
    empty-gallows:
      text: The gallows on the green is freshly painted, and a man is living comfortably under it.
      secret: He has been hanged four times without effect, and by law must stay until it works. He is innocent, and the rope will kill only the one who did it.
      rumour: They keep hanging the same man there, and he has offered a reward to make them stop.
    no-bell:
      text: Straw is laid thick in the street, the dogs are muzzled, and the smith works with a padded hammer.
      secret: A giant is asleep under the common, and his dreams make the crops grow. A bride from elsewhere is due, with a brass band.
      rumour: Nobody there has spoken above a whisper for years, and their harvests never fail.
    borrowed-dead:
      text: Gaunt figures in sacking hoods are mending the walls. The villagers watch from benches.
      secret: They hired their own dead from a necromancer for a year and a day. The term ends this week, and the fee is the same labour from the living.
      rumour: The people there have given up work, and yet it all gets done.
    two-reeves:
      text: A whitewashed line runs down the street, through the inn and across the back of one pig.
      secret: Twin reeves split the village over their father's will. The pig has swallowed the seal that would settle it, and neither side may kill half a pig.
      rumour: Both reeves there are hiring swords, over a pig.
    tame-monster:
      text: A board at the gate offers a bounty on the Beast. The inn is surprisingly large, and full of hunters.
      secret: The Beast is two brothers in a hide, kept up for the trade. Last night something real ate the back half.
      rumour: There is a rich bounty there on a beast that no hunter has ever wounded.
    same-dream:
      text: Everyone has dark rings under their eyes. A half-built wooden tower leans over the roofs.
      secret: All dream nightly of the tower, and build what they saw. It is a siege engine, and the dreams are sent by a prisoner in the nearest stronghold.
      rumour: They are buying up nails there, and cannot tell you what for.
    bee-court:
      where: [plains, forest]
      text: Straw hives fill every garden. A woman goes from one to the next, telling them that you have come.
      secret: The bees are told everything, and forget nothing. Their mead gives the drinker one secret, and the last barrel held a murder.
      rumour: A cup of the mead from there will tell you something that you should not know.
    mill-backwards:
      where: [river]
      text: The mill wheel turns against the current. Old people queue at the door with empty sacks.
      secret: The flour takes a year off whoever eats it, and adds one to someone downstream. A boatload of white-haired children is on its way.
      rumour: The miller there is ninety, and looks twenty-five.
    seal-wives:
      where: [sea]
      text: Boats are drawn up before tarred cottages. Every house has a locked chest chained to its roof beam.
      secret: The chests hold the sealskins of husbands and wives taken from the sea. Their kin are massing offshore, and have asked politely once.
      rumour: The seals there have stopped fishing, and lie in rows facing the houses.
    knockers:
      where: [hills, mountains]
      text: Miners' cottages climb a spoil heap. Everyone knocks twice on a door, and then on the ground.
      secret: The knockers who warn of rockfalls are on strike, since the owner walled up their shrine. He is hiring outsiders who will not know.
      rumour: The mine there pays triple wages, and no local will take them.
    stilts:
      where: [swamp]
      text: The houses stand on stilts, with older houses visible beneath them, and older ones below those.
      secret: The village sinks a storey in each lifetime. The founders still live at the bottom, and have sent up a bill for rent.
      rumour: Someone there has been knocking on the floors from underneath.
  town:
    two-clocks:
      text: Two clock towers face each other across the market. They disagree by an hour, and so do the shops.
      secret: The hour between them is real, and the thieves' guild lives in it. A clockmaker who means to set them right needs bodyguards.
      rumour: Things vanish from locked rooms there, always at the same time of day.
    dead-mayor:
      text: Bunting hangs over tidy streets. The mayor waves from an upper window, and does not stop.
      secret: He died last year, and his clerk works the arm. The town has never been better run. A royal inspector is coming to dinner.
      rumour: The mayor there has turned honest, and nobody has seen him eat since.
    name-toll:
      text: At the gate a clerk writes down your names, and hands you each a numbered tin token.
      secret: Names are returned on leaving. Somebody has stolen last month's ledger, and forty visitors cannot remember who they are. One was a spy.
      rumour: The inns there are full of people who answer only to numbers.
    rat-treaty:
      text: Every door has a smaller door cut in it, with its own knocker. There is not a cat to be seen.
      secret: The town has a treaty with its rats, who keep off plague. Their ambassador has been found in a trap, and they give three days to name the killer.
      rumour: The rats are leaving that town in good order, with luggage.
    relic-trade:
      text: Stalls line the way to the temple, and each is selling the same saint's left hand.
      secret: All the hands are real. The saint is alive in the crypt and grows them back, and has been dropping notes into the wrappings.
      rumour: A pilgrim bought a relic there, and it had a plea for rescue in its fist.
    wall-inward:
      text: The town wall is well kept and well manned. Its battlements face inwards, towards one ordinary street.
      secret: A door in that street opens every nineteen years on an army. It is due in nine days, and the garrison's pay has been embezzled.
      rumour: They are hiring anyone who can hold a spear there, for one night's work.
    bridge-town:
      where: [river]
      text: Half the town stands on its bridge. Under the middle arch hangs a dining table, laid for one.
      secret: The troll who holds the bridge up is paid in dinners, and wants to retire. He will stay until someone finds him a successor.
      rumour: The bridge there groans at night, in words.
    tide-market:
      where: [sea]
      text: The market street runs down the beach and on under the water, with its lamps still lit.
      secret: The sea folk trade at the lower stalls. Someone has paid them in gilded lead, and they will keep the next tide in until it is made good.
      rumour: Pearls are cheap there, and the sea comes a doorstep higher every day.
    cistern:
      where: [desert, tundra, plains]
      not_by: [river, lake]
      text: All the streets slope to one great covered well. Its keepers wear keys, and everyone else wears a cup.
      secret: The well failed years ago. The keepers have a water spirit chained at the bottom, and it has nearly finished weeping.
      rumour: The water there has begun to taste of salt.
  large-town:
    guild-war:
      text: Each street is painted in its guild's colour. At the corners, apprentices wait with brushes and cudgels.
      secret: By charter, whichever guild's colour covers the town hall at the new moon rules for a year. The gravediggers have quietly bought all the paint.
      rumour: Paint costs more than wine there, and the guilds are hiring guards for it.
    lottery:
      text: A brass drum as tall as a house stands in the square. The beggar beside it wears a judge's rings.
      secret: Every station in life is drawn by lot each year, and visitors are entered. The drum is rigged, and one of the party is to be treasurer when the theft is found.
      rumour: A stranger can walk in there penniless, and be a lord within the week.
    fire-watch:
      text: Full buckets stand at every door. The houses are all new, though the streets are very old.
      secret: A phoenix nests in the town hall, and burns the place down each time that it dies. It has started coughing. Half the town wants it moved, and half is insured.
      rumour: Builders are gathering there with timber, though nothing has burned yet.
    false-fronts:
      text: Fine stone houses line the high street. Through one open door you can see a field.
      secret: The town is taxed and garrisoned by its size, and has been lying for years to get the soldiers. They have now been ordered to billet in the houses.
      rumour: They will pay a stranger a day's wage there just to stand at a window.
    horse-fair:
      text: Pens and paddocks fill every square. The horses turn together to watch you pass.
      secret: A dealer's bridle turns debtors into stock. One grey mare is the heiress for whom the whole town is searching, and she is sold tomorrow.
      rumour: A horse bought there was caught scratching letters in the dirt.
    college:
      text: Gowned students run past with a ladder and a net. A professor follows, counting on her fingers.
      secret: A proof has escaped from the college, and whoever hears it through is convinced that they do not exist. It was last seen in a popular song.
      rumour: People there have been vanishing in the middle of a tune.
  city:
    chained-library:
      text: Roofs rise in tiers to a palace with no windows. Criers on the corners read out tomorrow's deaths.
      secret: The list has never been wrong, because a guild of assassins sees to it. Its new clerk copies names from the gate register.
      rumour: They announce your death there a day early, so that you can put things in order.
    long-siege:
      text: A besieging camp surrounds the walls. It has stone houses, a school and a good market.
      secret: The siege is eighty years old, and both sides live off the money sent to sustain it. A brilliant young general is coming to win, and both will pay to stop her.
      rumour: Both sides in the siege there are recruiting, from the same office.
    under-city:
      text: Crowds pour through seven gates. In the paving are panes of thick glass, with other crowds beneath.
      secret: Debtors are sent to the lower city, and their children are born owing. They have dug away all but nine of the pillars, and have terms to offer.
      rumour: The rich there have noticed that marbles roll across their floors.
    empty-throne:
      text: Every street runs uphill to the palace. A queue comes down the widest, with cooking fires and cradles in it.
      secret: The queen has been gone for twelve years, and her doorkeeper rules by losing petitions. She is in the queue herself, and is nearly at the front.
      rumour: A place near the head of the queue there has just been sold for a farm.
    masks:
      text: Everyone within the walls wears a mask. The gatekeeper looks away, and holds out a basket of plain ones.
      secret: Rank, debts and crimes belong to the mask, whoever is behind it. One in the basket is the chancellor's, dropped there an hour after a murder.
      rumour: They hanged a mask there last month, and let the man go.
    moving-streets:
      text: Porters with balls of twine wait at the gate. The map on the wall behind them is done in chalk.
      secret: The streets shift whenever nobody is looking. They are slowly closing round one house, where a mason's widow keeps the city's foundation stone.
      rumour: A whole street has gone missing there, and its landlord offers a reward.
    vacant-god:
      text: A golden dome stands over the roofs. Prophets shout from every corner, each with a number pinned on.
      secret: The city's god has resigned, and the post will be filled by vote. The favourite is a plague in a borrowed body, and keeps all its promises.
      rumour: They are choosing a new god there, and a vote is worth ten in silver.
    harbour-hulks:
      where: [sea]
      text: Half the city is built on ships, moored so long that trees grow from their decks.
      secret: The floating wards pay no ground rent, and the duke means to charge it. They have been quietly mending their sails, and the mint is aboard.
      rumour: Canvas cannot be had there at any price, though no ship has left.
