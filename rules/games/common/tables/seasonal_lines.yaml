# No line may lean on the weather: it can be wet or fine, and only `snow` is sure to be white.
seasons:
  turns:
    spring: The days have caught up with the nights, and mean to pass them.
    summer: The light is up before anyone, and has to be left on at bedtime.
    autumn: Everything that can ripen has, and the evenings are being taken in a notch.
    winter: Whatever could leave has left, and the rest has gone to ground.
    scorching: From now on, shade is a thing that people own.
  mornings:
    spring:
      - Every bird in earshot has something to say before breakfast.
      - Something has come up in the night, green and pointed, between two of the packs.
      - The air smells of wet earth and intentions.
      - A bird has been at the blankets, and is leaving with some.
      - For the first time in months, your boots are not stiff.
    summer:
      - The day has been going for hours, and did not wait.
      - You wake on top of your blanket, with grass printed on your cheek.
      - The flies are up already, and have found the breakfast.
      - There are seeds in the seams of everything.
      - The butter, if that is what it was, can be poured.
    autumn:
      - Spiders have roped the whole camp together overnight.
      - Geese go over very high, all talking at once.
      - There is a ring of toadstools where last night there was not.
      - You put on, without quite deciding to, the thicker shirt.
      - Something has hidden a nut in your boot.
    winter:
      - Nobody wants to be the first out of the blankets, so for a while nobody is.
      - The buckles hurt to touch, and there are a great many buckles.
      - The sun looks in, like someone who cannot stay.
      - One small bird sings, briefly, and thinks better of it.
      - You slept in everything that you own, so dressing is quick.
    snow:
      - Where each of you lay there is a dark shape in the snow, like a badly cut biscuit.
      - Small tracks come through the snow to the food sack, go twice round it, and leave.
      - Whatever was put down last night is now somewhere under the snow.
      - Your boots have frozen in the shape of yesterday, and must be argued with.
      - The snow has taken every sound but your own coughing.
      - Breakfast is eaten standing up, stamping a floor in the snow.
    scorching:
      - The cool of the morning lasts about as long as it takes to mention it.
      - You shake out your boots, and something walks off in a temper.
      - The sun clears the ground and goes straight to work.
      - Everyone looks at the water, and then at something else.
      - By the time that the packs are tied, the buckles are too hot to hold.
  views:
    road:
      spring: [The verges are greener than the fields., "A pedlar goes by, the first of the year, with last year's news."]
      summer: [Your dust stands in the road long after you have gone., A hay wain has left a wisp on every branch.]
      autumn: [Windfalls lie in the ruts with wasps in them., "Every cart that you meet is full, and going the other way."]
      winter:
        - The toll bar is up, and the keeper will not come out to lower it.
        - With the hedges bare, you can see every nest that you walked past in summer.
        - Nobody is on the road who has anywhere else to be.
        - Each house that you pass is mostly woodpile.
      snow:
        - The road is the part of the snow with no hedge in it.
        - One sledge has been this way, and you are grateful to it for hours.
        - The milestones all wear the same white hat, and say nothing.
        - A cart stands in a drift where its owner gave up, with the shafts raised.
    plains:
      spring: [Hares are boxing in plain view., "New grass is coming up through the old, like a darn."]
      summer: [The grass is up to your belt and ticking with insects., Whole slopes have turned blue with one small flower.]
      autumn: [Thistledown overtakes you all day., "Starlings pour about the sky, and never spill."]
      winter:
        - The grass lies flat and grey, all combed one way.
        - The herds stand with their backs to the wind, and do not look round.
        - The sun gets a hand above the horizon, and calls that noon.
        - Rooks walk about the bare ground like people who have dropped something.
      snow:
        - The snow runs level to the sky, and you are the only thing written on it.
        - A hare's tracks stop between the prints of two wings.
        - Seed heads stand out of the snow, each with a circle drawn round it by the wind.
        - You take turns to go first through the snow, and the turns get shorter.
    forest:
      spring: [The leaves are so new that the light comes straight through., Wild garlic goes with you for an hour.]
      summer: [The whole roof of the wood hums., "Brambles have closed the path, and are not yet ripe enough to make up for it."]
      autumn: [Acorns come down around you like badly aimed shot., You could be heard in the next valley in these leaves.]
      winter:
        - With the leaves down, the wood turns out to have hills in it.
        - The holly has the place to itself.
        - Bare branches knock together overhead, like someone trying a door.
        - Deer have eaten the bark as high as they can reach.
      snow:
        - A bough lets go its snow, and springs up as if nothing had happened.
        - The snow shows how many things live here, and how near they came.
        - Each trunk is white down one side, and all agree which.
        - Somewhere off among the snowy trees, one of them cracks like a whip.
    hills:
      spring: [Lambs hold a rock against all comers., Every fold of the hill has a stream in it that is not on any map.]
      summer: [Thyme comes up hot from under your boots., "The sheep have been shorn, and would rather you did not look."]
      autumn: [The bracken has rusted from the top down., "Stags are roaring in two valleys, each sure that he has won."]
      winter:
        - The flocks have been taken down, and the hills have nothing to say.
        - The north slopes have not seen the sun for a month.
        - A shepherd's hut is shut up, with a stone on the roof to keep it there.
        - The low sun picks out old fields that summer hides.
      snow:
        - The walls are long ripples in the snow, and you walk over a gate.
        - The wind has swept the tops bare, and put all the snow where you need to go.
        - A small hole in a drift is breathing. It is a sheep.
        - Your trench through the snow can be seen for three hills back, and it is not straight.
    coast:
      spring: ["The cliffs are white with nesting birds, and can be smelt first.", Boats lie keel up in a reek of new tar.]
      summer: [Sea pinks grow out of what looks like bare stone., The rock pools are as warm as soup.]
      autumn: [The gales have heaped weed higher than your head., Seal pups lie about the shingle like lost luggage.]
      winter:
        - The boats have been dragged far up the beach, and tied to things.
        - The sea is the colour of a knife.
        - Foam blows over the path in lumps, and shivers in the dead grass.
        - Even the gulls have gone inland.
      snow:
        - The snow stops at the tideline, as neat as a hem.
        - Spray has glazed every rock, and snow has hidden the glaze.
        - The waves come in thick and slow, hissing with slush.
    swamp:
      spring: [Every pool is stiff with spawn., Marigolds mark the places where you should not step.]
      summer: ["Each of you has a private column of midges, like a banner.", The duckweed looks exactly like a lawn.]
      autumn: [Duck come in by the thousand with a noise like tearing cloth., The bulrushes are losing their stuffing.]
      winter:
        - The dead reeds rattle, and nothing in them answers.
        - The water is black, and so cold that it feels like a bite.
        - There are no frogs, no flies and no smell. You had not expected to miss them.
      snow:
        - The snow lies alike on ground and on water, and leaves you to find out.
        - Bubbles are stacked in the ice like coins.
        - A heron stands in the snow, over the place where the fish used to be.
    mountains:
      spring: [Every cliff has a waterfall that will be gone in a month., Small blue flowers follow the thaw uphill.]
      summer: [Cowbells come up from a pasture that you cannot see., A marmot whistles you from one rock to the next.]
      autumn: ["The larches have turned, in a line as level as a shelf.", "The herds are being brought down, and the herders ask why you are going up."]
      winter:
        - The sun clears the ridge at noon, and is behind the next by two.
        - The high huts are shuttered, with the key left for anyone fool enough.
        - The goats have come down as far as you have come up.
        - The peaks have put on white, and each morning the hem is lower.
      snow:
        - A plume of snow streams off the summit, without a sound.
        - The waterfall has stopped halfway down, and is thinking about it.
        - You tread on something in the snow, and it is the top of a cairn.
        - Across the valley a whole white slope lets go. The noise comes later.
        - The snow in the shadows is blue, and the shadows are most of the day.
        - Everyone speaks low under the cornice, and nobody has said why.
    lake:
      spring: [Two grebes are presenting each other with weed.]
      summer: [Dragonflies ride on the oars.]
      autumn: [Yellow leaves have sailed out farther than you would think.]
      winter:
        - The water is thick and dark, and closes without a ripple.
        - The rope has to be bent before it can be tied.
        - The bare shore looks much farther off than it is.
      snow:
        - The lake is the one black thing in a white country.
        - Ice has grown out from the bank, and chimes as your wash reaches it.
    urban:
      spring: [Every window has a mattress hanging out of it.]
      summer: [The whole town has moved to the shady side of the street.]
      autumn: [The gutters run purple outside the wine press.]
      winter:
        - The lamps are lit by mid-afternoon, in the houses that can afford it.
        - People find reasons to lean on the baker's wall.
        - The town smells of smoke and wet wool.
      snow:
        - Each householder has shovelled the snow as far as the next one's door.
        - A snowball arrives, from nobody.
        - Under snow, even the tannery looks forgiven.
    tundra:
      winter:
        - The sun rolls along the edge of the world, looking for a way in.
        - Your breath falls out of the air with a whisper.
        - Cairns mark the way, each with a beard of frost.
      snow:
        - The snow has set in waves, and you climb every one.
        - A patch of the snow blinks, and is a fox.
        - Cairns stand out of the drifts. Some have boots.
        - The snow squeaks a note higher as the day gets colder.
    desert:
      scorching:
        - Your shadow has got in under your feet, and will not come out.
        - A lizard stands on two legs, and then on the other two.
        - You do not seem to sweat. There is only salt, afterwards.
        - The wind is what comes out when an oven is opened.
        - Nobody has spoken for an hour, since it lets the wet out.
      winter: ["The sand has a crust, and breaks like the top of a pie.", The cold has polished the far rocks.]
      snow: [Snow lies along the dunes like a mistake., A thorn bush holds its snow at arm's length.]
