# Dreams that return: a siege, a horse, a giant and a marrow.
threads:
  the-siege:
    title: The Siege
    tone: dream
    themes: [being-watched, starvation, violence]
    parts:
      map:
        gist: home is under siege, by mistake, and has never been happier
        text: >-
          An army has been besieging {home|the place where you grew up} since the spring, and it is
          the best thing that ever happened there. The soldiers buy eggs. They have dug a trench
          exactly where it was wanted for the beans. There is a band.

          Once a week somebody goes out with a pillowcase on a stick and refuses to surrender, and
          today it is your turn. The general gives you his own chair. In forty years he has never
          captured anything, he says, and this is his last try, and he has a good feeling about it.

          His map is on the table. From your side you can read it perfectly, because he has it
          upside down. The place he wants is three hundred <<miles|kilometres>> away.
        question: Do you keep quiet, or turn the map round?
        choices:
          Keep quiet: autumn
          Turn the map round: offended
      autumn:
        gist: the besieged are feeding the besiegers, and the general is losing heart
        text: >-
          You said nothing about the map, and now it is autumn, and the general is still besieging
          {home|your old home}. The army’s supplies have stopped coming, having been sent to the
          right place. Every night you and {companion|a neighbour} crawl out through the lines and
          leave puddings where they will be found.

          It is no good. The general has got up on a box, in {weather|the drizzle}, to address the
          defenders. He has never met such spirit, he says. He knows when he is beaten. Unless he
          hears anything by morning, he will take himself off, and he is sorry about the noise.

          He has some trouble getting down from the box. Behind you, everyone has gone quiet, and
          somebody hands you the pillowcase.
        question: Do you hold out, or let him win?
        choices:
          Hold out: memoirs
          Surrender: taken
      offended:
        gist: the army leaves, and home demands to be besieged again
        text: >-
          You turned the general’s map round, and he looked at it for a long time and thanked you.
          The army has packed up and gone. All round {home|your old home} there are yellow circles
          on the grass.

          You had expected people to be relieved. “What’s the matter with us?” they say. “What’s
          this other place got?” Somebody had been halfway through a jersey for a sergeant. You are
          sent after the army, with {companion|a neighbour} to see that you don’t make it worse, and
          you catch up with it at dusk.

          The general is very kind. He cannot go about besieging places as a favour. “Is there
          anything in it worth taking?” he asks. “Anything at all?” Four thousand soldiers put down
          their spoons.
        question: Do you tell him what is really there, or invent a treasure?
        choices:
          Say what is really there: homesick
          Invent a treasure: dent
      memoirs:
        gist: home is famed as impregnable, thanks to one gate
        text: >-
          You held out, and the general marched away, and now he has written a book. It is in every
          barracks in the world. Chapter nine is about {home|your old home}, which he ranks first
          among the fortresses of the age, with a folding plan on which the compost heap is marked
          as a bastion. No army will ever go near the place again. Wars bend round it.

          He is especially moving on the gate. He came to it alone, every night for seven months,
          and put his shoulder to it, and it never gave <<an inch|a hair>>.

          You take {companion|a visitor} to see. It is an ordinary gate, about waist high, with no
          latch. You pull it towards you, as everyone always has, and go in.
        question: What else about home does only someone who lived there know?
      taken:
        gist: the general takes the place, and already knows it by heart
        text: >-
          You surrendered {home|your old home} at eight in the morning. There was no key, so the
          general has been given the one to the shed.

          He comes in on foot, with his hat off. You had meant to show him round, but he steps over
          the bad flagstone without looking. He has gazed at this place every evening for seven
          months. He knows whose washing is whose. He asks after a cough.

          “There’s one thing I could never make out,” he says. “That window. Lit all night, every
          night, and nobody in the room. I had it down as a signal. I kept two hundred men on that
          road, to catch whoever it was meant to bring.” He looks at the window, and then at your
          boots. “Ah,” he says.
        question: Who has been lighting it?
      homesick:
        gist: they describe home truthfully, and the whole army deserts
        text: >-
          The general asked what there was worth taking, so you have been telling his army about
          {home|the place where you grew up}. It does not sound like much. There is a wall that
          stays warm after sunset. There is a door that has to be lifted, and a smell, when it is
          going to rain. You keep your eyes on the ground, and once you have started there turns out
          to be a good deal.

          When you look up it is dawn, and the field is empty. Four thousand helmets are lying in
          the grass. Tracks lead away through the dew in four thousand directions, and a city three
          hundred <<miles|kilometres>> off will never know what it owes you.

          The general is doing up his bundle. “Ours was a pump,” he says. “You had to hit it.”
        question: What did you leave out, because you could not have got through it?
      dent:
        gist: the treasure they made up is really there
        text: >-
          You told the general that a golden cauldron was buried under the midden, and he has
          brought the whole army back to {home|your old home}, with the band playing. You gave it
          three legs and a frieze of hares. To be convincing, you put a dent in the rim.

          They have been digging for ten minutes when a spade rings. Up it comes, hares and all.
          {companion|A sergeant} finds the dent.

          The general weeps, and is carried round the beans. You turn to your neighbours, and none
          of them will meet your eye. “We were saving it for when you’d settled down,” one says at
          last. “Who told you?” Nobody did, you say. “Well, you’d remember, I suppose. It’s what we
          used to bath you in. That’s your dent.”
        question: What did you grow up with that you never knew was precious?

  the-horse:
    title: Sound in Wind and Limb
    tone: dream
    themes: [cannibalism, captivity, confinement, dolls, violence]
    parts:
      fair:
        gist: they and a companion, dressed as a horse, are sold as one
        text: >-
          You are the back half of a horse. It is for a pageant, and it is made out of a brown
          blanket from {home|home}. {companion|One of your companions} is the front, and has taken a
          wrong turning, and for some time now you have been hearing an auctioneer.

          Somebody walks all round you, twice. “Now that,” says an elderly voice, “is an honest
          animal.” Through the seam you can see a knight, with string round his armour, counting out
          everything that he has. It comes to elevenpence and a button. The auctioneer looks at the
          horse’s boots, and at the knight, and brings down the hammer.

          “Say something,” whispers the front. “You say something,” you whisper. An apple is passed
          back to you, with one bite gone.
        question: What name does the knight give you?
        then: road
      road:
        gist: the knight confides in his horse that he has a quest
        text: >-
          You and {companion|your companion} have been a horse for some days now, and have got the
          trot nearly right. The old knight who bought you has not once ridden. He says that it is a
          nice day for a walk. At night he puts his own cloak over you, and sits against your legs
          and talks.

          He has never had anyone to tell things to. He tells you about a girl he did not write to,
          and you very nearly tell him about the day you {regret|let your own chance go by}. Then he
          mentions where you are all going. It is a dragon. He has been putting it off for fifty
          years, but he feels that with a horse like this it can be done.

          The front half has stopped chewing.
        question: Do you go on being his horse, or speak up?
        choices:
          Go on being a horse: dragon
          Speak up: marvel
      dragon:
        gist: the dragon turns out to be thirty people under a cloth
        text: >-
          You stayed a horse, and have brought the old knight all the way to his dragon. It lies
          across the valley, sixty <<yards|metres>> long, smoking. You quite forget to be afraid of
          {fear|anything else}. The knight goes behind a rock to put his helmet on.

          From where you are, bent double, you have a good view of the dragon’s feet. There are
          sixty of them. One pair is in clogs.

          “Psst,” says a part of its stomach. “How long have you been in yours? We only came out for
          a harvest supper. Then people started leaving tribute.” It has been fifty years. There are
          grandchildren in the tail. “Is he any good? Only we don’t know how to stop.”
        question: Do you charge, or take the dragon aside and arrange something?
        choices:
          Charge: charge
          Arrange something: season
      marvel:
        gist: the knight is delighted to own a talking horse
        text: >-
          You spoke up. “Sir,” you said, “we are not a horse,” and the old knight went down on one
          knee in the road. He had heard of talking horses. He had never heard of one that did it
          from that end.

          He has given up the dragon, on your advice, and now takes your advice on everything. You
          have got him to eat breakfast. He has written to the girl, who is eighty, and she has
          replied by return. In exchange he asks what a horse wants out of life, and when you say
          that you hope to {hope|get where you are going}, he nods, and says that he had thought it
          would be oats.

          The wedding is tomorrow. He wants you to be best man. {companion|The front half} points
          out that there will be stairs.
        question: Do you go as you are, or come out of the blanket at last?
        choices:
          Go as the horse: wedding
          Come out of the blanket: spell
      charge:
        gist: the knight strikes once, and frees thirty people from the dragon
        text: >-
          You charged. The old knight got up on your back for the first time, weighing about as much
          as a coat, and you and {companion|the front half} went down that valley at the dragon in
          perfect step. His lance caught a loose thread. You kept going.

          Sixty <<yards|metres>> of dragon come undone behind you, and thirty people stand up in the
          sun, holding their backs. Some have never seen each other’s faces. Two who have been
          married for years shake hands.

          “Swallowed whole,” says the knight, “and every one alive.” It is in all the songs by
          evening. He fetches your blanket a great slap, and tells them that any knight could have
          done it, with such a horse. You still mean to {hope|do greater things}, but you doubt that
          you will be prouder.
        question: What would you do for that companion that you would never do alone?
      season:
        gist: the fight is fixed as a draw, and becomes an annual event
        text: >-
          You had a word with the dragon, and it was agreed that nobody need win. The old knight
          fought it for an hour, with a break in the middle, and was told that it had never been so
          hard pressed. They are to meet again every autumn. He has taken a cottage nearby, and has
          never looked so well. The people in the tail do his garden.

          He says that a horse should not be kept standing about, and leads you and {companion|your
          other half} to the road for {home|home}, and takes off the halter. He has packed you
          something for the journey. You do not open it until you are over the hill.

          It is two chops, two napkins and two pairs of socks, in the right sizes.
        question: Who has gone along with a pretence of yours, out of kindness?
      wedding:
        gist: the bride sees through the horse, and says what she sees
        text: >-
          You went to the old knight’s wedding as a horse, stairs and all, and your speech was
          thought very good. Now there is dancing. You are standing by the wall, thinking of
          {home|home}, when the bride comes over with her stick and lifts the edge of the blanket.

          She looks at you. She looks along at {companion|the front half}. “How far did you come
          like that?” she asks. Two hundred <<miles|kilometres>>, you say. “And you never fell out?”
          You say that there wasn’t room.

          “I’ve had three husbands,” she says, “and I’m hoping to get it right with this one. How is
          it done?” You have to think. You say that one of you can see where you are going, and the
          other one pushes. She has you say it again, slowly.
        question: With that companion, which end are you?
      spell:
        gist: the knight believes that he has broken an enchantment
        text: >-
          On the morning of the wedding you and {companion|the front half} came out of the blanket,
          and stood before the old knight with your hair on end. He turned quite pale. “Enchanted,”
          he said. “Two of you. And all it needed was for somebody to be fond of you.” You opened
          your mouth, and found nothing in that to correct.

          So he has done a great deed after all, and goes to be married with his chin up. You watch
          from the back, folding the blanket, which will have to go back to {home|the bed that it
          came off}. It is odd to have so much room. Neither of you seems to be using it.

          On the road afterwards, you notice that you are still walking one behind the other, and in
          step. Somewhere in the second <<mile|kilometre>>, without a word, an apple is passed back.
        question: What do you miss about being the horse?

  the-hiccups:
    title: A Good Fright
    tone: dream
    themes: [being-watched, confinement]
    parts:
      cure:
        gist: a giant with hiccups needs a fright, and has never had one
        text: >-
          A giant has had hiccups for nine years. He sits at the edge of {land|the country},
          apologising, and every time it happens the cream turns to butter for <<miles|leagues>>
          around. He has tried drinking from the far side of a lake. What he needs is a fright, and
          nothing has ever been big enough.

          “They tell me that you people get them all the time,” he says. He lays his head down on a
          meadow, with the ear towards you. It is like the porch of a great house.

          You could say boo. Everyone does. Or you could go right in, where {companion|the others}
          will not hear, and tell him what you know about {fear|the thing that you are most afraid
          of}, properly, the way you know it when you cannot sleep.
        question: Do you say boo, or give him the real thing?
        choices:
          Say boo: skin
          Give him the real thing: cured
      skin:
        gist: the giant is cured by learning how flimsy people are
        text: >-
          You said boo to the giant, and he thanked you, and hiccuped. Since then you have stayed on
          to keep him company, and tonight he is making conversation. He asks what you have on the
          outside. You tell him. He asks how thick that is, and you show him, with a finger and
          thumb.

          “And that’s all that keeps you in?” You say that it is. “But you don’t go outdoors.” You
          say that you have just walked from {behind|the last town}. “With things about? Knowing
          about {fear|everything that could happen}?” You say that you try to keep your socks dry.

          There is a long silence. It goes on being one. The hiccups have stopped, and two trembling
          hands are coming round you, like the walls of a town.
        question: Do you let him look after you, or ask him to let you by?
        choices:
          Let him look after you: range
          Ask him to let you by: watching
      cured:
        gist: the giant has their fear now, and they have none
        text: >-
          You told the giant about {fear|what frightens you most}, and it worked at once. There has
          not been a hiccup since. You came out of his ear feeling as if you had put down a full
          bucket, and it was some time before you understood that he had got all of it.

          You have had a lovely week. You whistle. {companion|One of your companions} has asked if
          you have done something to your hair.

          But tonight you pass his way, and he is lying awake with a forest pulled up to his chin.
          “I’m very grateful,” he whispers. “I only wondered when it wears off.” You say that it
          doesn’t, exactly. “Oh,” he says. “And you had this the whole time? In that little body?”
        question: Do you sit up with him, or take it back?
        choices:
          Sit up with him: lessons
          Take it back: stretched
      range:
        gist: the giant lies down between them and what they fear
        text: >-
          You let the giant look after you, and it has been a trying week. He has put corks on the
          thistles. He has blown on your soup, and you have had to go and fetch it.

          At last he sees that it will not do, and asks if there is any one thing in particular. You
          tell him about {fear|the worst one}. He asks which direction the trouble comes from. You
          have never thought of it as having one, but your arm goes up and points.

          He walks over there and lies down, with his back to it. By morning he has grass on him. “I
          can’t stop it coming,” he says, “but it’ll have to go round.” You show {companion|the
          others} the new hills. Now and then, very gently, they hiccup, so you know that he is not
          afraid.
        question: What will you do with the time that it takes to go round?
      watching:
        gist: the giant has to watch them walk away, and manages it
        text: >-
          You asked the giant to let you by, and he has opened his hands and is sitting on them. You
          set off towards {ahead|the next place}. It is hard on him, being so tall. It will be
          twelve days before you are out of sight.

          He is very good. When you come to a plank over a ditch, you hear him stop breathing, and
          the wind drops all over the country. When you trip, a flock of clouds goes by in a hurry.
          Whenever you look round he is smiling dreadfully, and nodding you on.

          You have seen that smile somewhere, much smaller. It was on the day that you left
          {home|home}. You had thought at the time that they were taking it rather well.
        question: Who was it, and what did they manage not to say?
      lessons:
        gist: teaching the giant to be afraid, they find they are a master
        text: >-
          You have been sitting up with the giant, teaching him how to be afraid of {fear|what you
          used to be afraid of}. You had not thought that there was anything to teach. But he does
          not know about breathing out. He does not know about counting things, or finding a job for
          the hands, or how it is always a bit better after breakfast. He has you go slower, and
          scratches it on a cliff.

          On the ninth morning he gets up, grey in the face, and goes and milks his cows anyway.
          Other giants have come to watch. They have never seen anything like it, and there is no
          word for it in their language, so they are using your name.

          {companion|One of your companions} asks what it means. You say that it is hard to
          translate.
        question: Which trick of yours did he find the most use?
      stretched:
        gist: their fear comes back several sizes too large, and comfortable
        text: >-
          You asked the giant for your fear back. He breathed it out, with many apologies, and you
          put it on again, and you are once more afraid of {fear|the same old thing}. You would know
          it anywhere. It has your name in the neck.

          But it has been worn for a week by somebody <<ninety feet|thirty metres>> tall. It used to
          catch you under the arms and across the chest, so that you could hardly lift a cup. Now
          you can turn right round inside it. You can take several steps in any direction before you
          come to the side. There is room for {companion|a friend}, and a small table.

          “I’ve ruined it,” says the giant. You tell him not to give it another thought, and then,
          to the surprise of you both, you hiccup.
        question: Whom would you ask in, now that there is room?

  the-marrow:
    title: The Other Man’s Marrow
    tone: dream
    themes: [losing-yourself]
    parts:
      muddle:
        gist: their hope has been swapped with a stranger’s, for a marrow
        text: >-
          You want to grow a very large marrow. It came over you on the road from {behind|the last
          town}, and you have never wanted anything so much. You feel about for what you used to
          want, and there is only marrow.

          A man in gaiters is waiting at the next stile, looking as if he has not slept. You both
          sheltered under the same tree, he says, and he thinks that you may have picked up each
          other’s hopes. He has been perfectly content for sixty years. Now he lies awake all night,
          longing to {hope|do whatever it was that you set out to do}, and it is putting him off his
          food.

          He would change back, only the show is in three weeks, and a marrow can tell when your
          heart is not in it.
        question: Do you keep his until after the show, or change back now?
        choices:
          Keep his until the show: growing
          Change back now: returned
      growing:
        gist: they are happy with the marrow, and he is making progress
        text: >-
          You kept the other man’s hope, and you are living in his shed. The marrow is as big as a
          pony. You turn it at night, and read to it, and when {companion|one of your companions}
          comes to ask about the journey you say, “Mind the leaves.” You had no idea that a person
          could want something and have it get bigger every day.

          He, meanwhile, has gone off with yours. He sends notes. He has been going at it
          methodically, an hour every morning, as he would with bindweed, and the latest says that
          by about the end of the week he expects to {hope|have the whole thing done}. Should he go
          ahead? It seems a pity to stop, now that he has got the ladder out.

          The show is on the same day.
        question: Do you stay with the marrow, or run and stop him?
        choices:
          Stay with the marrow: second
          Run and stop him: edge
      returned:
        gist: their hope comes back pruned, and the marrow is pining
        text: >-
          You changed back at the stile, and once again you hope to {hope|do what you set out to
          do}. But the man in gaiters had it for a week, and he could not leave it alone. He has
          taken off the dead wood. He has pinched out a side shoot about making certain people
          sorry, which was taking all the goodness. It looks very small and bare, and there is a bud
          on it.

          Tonight he comes after you through {weather|the dusk}, with a wheelbarrow. The marrow is
          in it, under a quilt. It has lost <<four pounds|two kilos>>. It had never been wanted the
          way you wanted it, he says, all anyhow, like a cart going downhill, and now it will not
          settle for him.

          The show is tomorrow, in the wrong direction.
        question: Do you go back for the show, or take the marrow with you?
        choices:
          Go back for the show: show
          Take it with you: seeds
      second:
        gist: the marrow comes second, and he brings their hope back unspent
        text: >-
          You stayed with the marrow, and it has come second. You are sitting behind the tent with
          the card in your hand, and you cannot remember when you were so wretched. It was a matter
          of <<two ounces|fifty grams>>.

          The man in gaiters sits down beside you. He got right up to that hope of yours, he says.
          He had only to put out his hand. Then he thought that it would be like eating someone
          else’s birthday dinner, and he came away. He passes it over, and you want to {hope|do what
          you set out to do}, so hard that your ears ring.

          “It can be done,” he says. “I’ve left the ladder.” Then he sees the card, and his own
          comes back to him, and he takes off his hat. “Second,” he says. “I’ve never been placed.”
        question: How will you go on, now that you know it can be done?
      edge:
        gist: they catch him just in time, and see how he did it
        text: >-
          You left the marrow and ran, and have caught the man in gaiters on the last morning, with
          his hand on the last gate. Another minute, and he would have managed to {hope|do the thing
          that you set out to do}. You change back there and then, in the lane, and it goes through
          you like hot soup.

          The gate is at once forty <<miles|kilometres>> off, and on a mountain. You look at him.
          “It does that,” he says, “when it’s your own.” He had never been able to get a marrow past
          the size of a boot.

          Far behind you a band strikes up. {companion|A boy} comes panting along the lane to say
          that it has won, and that they have had to take the side off the tent. You both stand
          there, thinking.
        question: Whose hope would be easy for you, and who could manage yours?
      show:
        gist: the marrow wins, and he has nothing left to want
        text: >-
          You went back for the show, and sat up all night with your hand on the marrow, and it has
          won. It took six men and {companion|a passer-by} to get it on the scales. The man in
          gaiters has been given a spoon.

          You find him afterwards in the empty tent, turning it over. Sixty years, he says. He
          supposes that he could try leeks. Then he asks, not looking at you, whether he might take
          a cutting of yours. He had got used to lying awake.

          He does it with a very sharp knife, and you feel nothing. So now there is a pot on a
          windowsill, a long way behind you, and every morning somebody who will never go anywhere
          gets up and hopes for you to {hope|get there}.
        question: What will you send him, if it ever comes true?
      seeds:
        gist: they wheel the marrow along, and it is eaten in the end
        text: >-
          You took the marrow with you. You have wheeled it across {land|all sorts of country},
          telling it how you mean to {hope|get where you are going}, and it has come on wonderfully.
          It will never be weighed. At last there is a pass too steep for the barrow, and a cold
          night, and everybody looks at you. It is delicious.

          From the top, in the morning, you look back for the first time. The barrow must have had a
          hole in it, and the marrow a split. All the way that you have come, every wrong turning
          and doubling back, is marked across the world in big yellow flowers.

          It is a great deal further than you had thought. Right at the far end, somebody in gaiters
          is starting along it with a watering can.
        question: Which part of the way are you surprised to have got through?
