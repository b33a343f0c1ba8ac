# Nightmares: messages from things that mean harm.
scenes:
  tenant:
    kind: visitor
    title: A Note from the Tenant
    gist: whatever lodges inside them writes that it will need more room
    themes: [body-horror, eye-harm, insects, losing-yourself, possession, pregnancy, unreality]
    opening: >-
      There is a note on your pillow, on the inside. “Dear Landlord,” it says. “I have been very
      comfortable here. I keep to the back, and only use the eyes when you are not looking at
      anything.”
    woven: >-
      “I have taken the liberty of clearing out the room where you kept {home}, as you so seldom
      went in. It has come up beautifully. You will find that you still have the name, which I left
      on the door.”
    anchor: home
    anchored: >-
      The tenant has cleared out a room you were hardly using, and hopes there was nothing in it you
      wanted. The label from its door is enclosed: {words}
    plain: >-
      “You may have noticed that you have gone off a food you used to like. That is me. So is the
      tune.”
    road:
      - text: >-
          “I have been getting on very well with {companion}, in the evenings, when you are tired.
          It would be kinder not to say which of us {companion.they} {companion?prefers:prefer}.”
      - text: >-
          “I must ask you not to take the premises through {land} again. There was a good deal of
          shaking, and one of my eggs rolled under the dresser.”
      - when: poison
        text: >-
          “Whatever that was that you let in the other day, it came up through the floor. I have
          dealt with it. Nobody spoils these premises but me.”
    deep: >-
      “I had understood that you were the first occupant. But there are marks on the door frame, low
      down, where somebody held on when you moved in.”
    strange: >-
      You turn the note over to reply, and your reply is there already. It begins, “Dear Landlord,”
      and apologises for having been in the front so long.
    close: >-
      “I write because my family are coming to join me, and we shall need the front. There is no
      hurry. Any time before the new moon.”
    question: What do you write back?

  well-voice:
    kind: visitor
    title: Something Down the Well
    gist: something in a well is practising a voice they love
    themes: [being-hunted, being-watched, darkness, death-of-loved-ones, falling, possession,
      self-harm, unreality]
    opening: >-
      A voice you love is calling from the bottom of a well. You have one leg over the edge when it
      coughs, says, “No, wait,” and tries again, a little higher. The second time is much better.
    woven: >-
      It is doing {loved}. It has the way {loved.they} {loved?goes:go} up at the end of your name,
      and the small click before a hard word. “Stop me if it’s too much,” it says. “I’ve only had
      your dreams to work from.”
    anchor: loved-one
    anchored: >-
      “I’ve only had scraps to work from,” it says. “You talk in your sleep.” And it gives you back
      your own night voice, thick with longing: {words}
    plain: >-
      “Is it the breath?” it asks. “They take a little breath before your name, don’t they?” It does
      the little breath. Your leg moves by itself.
    road:
      - text: >-
          It tried you on {companion} last night, it says, and got {companion.them} as far as the
          bucket. It does you rather whiny. It is told that this is right.
      - text: >-
          All the wells join up underneath, it mentions. It has been under you since {behind}, and
          you have twice very nearly had it in your flask.
    deep: >-
      It runs through some others while you stand there. It has all your companions. It has one that
      you don’t know yet, and your heart turns over anyway.
    strange: >-
      You tell it to be quiet, and hear yourself cough, and say, “No, wait,” and try again a little
      lower. Far overhead is a round patch of sky, with a leg coming over.
    close: >-
      “Got it,” it says, and spits. “I shan’t use it tonight. I’ll wait until you’re awake, and
      tired, and it’s getting dark.”
    question: What will it never get right?

  pedlar:
    kind: visitor
    title: The Pedlar of Small Mercies
    gist: a pedlar offers to make something never have happened
    themes: [abandonment, body-horror, losing-yourself, needles, paralysis, possession,
      sexual-content, suffocation, vomit]
    run_on: true
    opening: >-
      A pedlar sits down on your chest and opens his case. He has a great many fingers, and keeps
      the spares in a roll. “Removals,” he says. “Anything you’d rather hadn’t happened?”
    woven: >-
      He runs a finger along under your ribs, and stops. “Here we are. You {regret}. That’s been in
      a long time, hasn’t it? Look how it’s grown round.” He gives it a tweak, and for one moment it
      is not so, and it is bliss.
    anchor: regret
    anchored: >-
      He reaches into your mouth and draws out a long wet ribbon, reading as it comes: {words} He
      tests it between finger and thumb. “I could have this off you tonight. It would never have
      happened.”
    plain: >-
      He shows you some he has had from other people: a slammed door in a jar, a bad winter, most of
      a wedding. “Never happened,” he says fondly, of each.
    road:
      - text: >-
          He has just come from {companion}, he says, who had one little thing off. You are not to
          be hurt if you have to introduce yourself in the morning.
      - text: >-
          He could do you {behind} while he is in there, the whole visit, there and back. It would
          only leave a bit of a pucker in the road.
    deep: >-
      You ask what he does with them. He looks surprised. “They have to happen to somebody,” he
      says, and his eye wanders over your sleeping friends.
    strange: >-
      You see yourself in the case, in a jar, between a wet summer and a dropped tray. “Oh, that,”
      he says. “A lady had that off years ago.”
    close: >-
      “No charge. You only have to nod.” He has taken hold of your ears, to help. “You’ve dealt with
      me before, you know. Twice. You were very satisfied.”
    question: What do you think you gave him?

  scarecrow-post:
    kind: visitor
    title: The Message in the Field
    gist: a scarecrow brings word from the owner of the land they crossed
    themes: [being-hunted, being-watched, body-horror, cruelty, death-of-loved-ones, dolls, dying,
      possession, rats, religion]
    opening: >-
      The scarecrow has been turned to face you. It is wearing the shirt that you lost at the last
      river. As you come up, the mice inside it run to their places, and it lifts its head.
    woven: >-
      “I am to say that he has been to see {home},” it says, “and has paced out the ground, and
      thinks it would do for turnips. I am to say that there is now no need for you to hurry back.”
    anchor: fear
    anchored: >-
      “I am to show you this,” it says, “so you know it’s really from him.” It opens the shirt.
      Stitched across the sacking, where a heart would go: {words}
    plain: >-
      “I am to say that he enjoyed your stay,” it says. “I am to say that you look younger asleep,
      and that the one who snores should have that seen to.”
    road:
      - text: >-
          It has {companion}’s way of standing. “He only took a pattern,” it says. “He put
          everything back.” Straw trickles from its cuff.
      - text: >-
          “I am to ask how you are liking {land},” it says. “He does not often open that part to
          visitors. He has shut the gate behind you, as you forgot.”
    deep: >-
      You ask who sent it. It points with both arms, as it must, to the two ends of the horizon.
    strange: >-
      You go to scratch your nose, and find that you have been holding your arms straight out for
      some time. Something small runs along inside your sleeve and does it for you.
    close: >-
      “There’s no reply needed,” it says. “He only wanted you to know that he has put up a new
      pole.” You can see it from here, in the next field. The crosspiece is at just your height.
    question: What message do you send back anyway?

  lady-of-moths:
    kind: visitor
    title: Her Compliments
    gist: a lady made of moths has been feeding on their hope
    themes: [body-horror, insects, losing-yourself]
    run_on: true
    opening: >-
      Moths come in under the tent flap and settle on the air, one on another, until there is a lady
      sitting there. She keeps her voice low so as not to blow herself apart.
    woven: >-
      “So you want to {hope},” she says. “We could smell it from the other side of the hills. Pure
      wool.” A little of her lip flies off and comes back. “You used to be able to picture it,
      didn’t you? That was delicious.”
    anchor: hope
    anchored: >-
      “We saw it from <<miles|far>> off,” she says. “You leave it burning all night.” Across her
      face the wings tilt, and show it to you in brown and silver: {words}
    plain: >-
      “You have such a lovely warm hope,” she says. “We have been at the edges of it for some time.
      You may have noticed it letting in the cold.”
    road:
      - text: >-
          “We tried {companion} first,” she says, glancing across the tent, “but one can’t get in.
          It is all put away in cedar.”
      - text: >-
          She is short in one arm. Some of her was held up by {weather}, and when it straggles in
          she slaps it flat, without looking, and goes on.
    deep: >-
      She lifts it out of your chest to show you, and holds it to the moon. It is mostly lace. In
      the folds, small pale things are turning their heads.
    strange: >-
      You wave her away, and your hand goes to pieces and flutters about the lamp. It takes some
      time to settle, and the fingers come back in a different order.
    close: >-
      “We never take the whole,” she says. “We leave enough to keep you walking. I came to ask if
      you could manage to want it a little more. There are so many of us now.”
    question: How much of it is left?

  step-counter:
    kind: visitor
    title: The One Who Counts
    gist: something behind them is counting their steps, downwards
    themes: [being-hunted, being-watched, dying]
    opening: >-
      Something is walking behind you, counting your steps under its breath. It has been doing so
      since you learned to walk. Tonight you realise that the numbers are going down.
    woven: >-
      “It does seem a lot of walking,” it remarks between numbers, “just to {hope}. I’ve worked out
      how far that is, you know. I won’t say anything. Only I should cut the corners, if I were
      you.”
    anchor: loved-one
    anchored: >-
      You stop, and it stops. “You can have a thousand more,” it says, “for this.” It passes a slip
      of bark over your shoulder: {words} It lets you look. “You wouldn’t be hurting anyone. You
      would just stop minding.”
    plain: >-
      You take longer strides. You try standing still, and it waits, with the next number ready on
      its tongue, wet and patient.
    road:
      - text: >-
          You ask whether {companion} has one too. “Everybody has,” it says. “We don’t compare. It
          only leads to bad feeling.”
      - when: lost
        text: >-
          “All that going round and round the other day,” it says. “They count just the same, you
          know. I had hoped that you were saving those for some dancing.”
      - text: >-
          It gives you the figure from here to {ahead}, as a favour. Then it goes quiet, and you
          hear it doing the subtraction twice.
    deep: >-
      “You spent eleven thousand once, going back for a hat,” it says. “I did want to say
      something.”
    strange: >-
      It loses its place, and you stop with one foot in the air. So does the wind. “Bear with me,”
      it says, and goes back, and you are learning to walk.
    close: >-
      You ask whether it is a large number. “It was,” it says. Then, since you have always been
      civil: “I’m allowed to tell you the last place. I’m just not allowed to tell you when you’ve
      got there.”
    question: Do you let it tell you?

  queen-below:
    kind: visitor
    title: An Invitation
    gist: the Queen Below has fallen in love with their footsteps
    themes: [being-hunted, being-watched, body-horror, captivity, confinement, corpses, dying,
      injury, rats, sexual-content, suffocation, violence]
    run_on: true
    opening: >-
      A mole in a chain of office has come up through the floor of the tent. He reads from a leaf.
      The Queen Below has heard your footsteps over her ceiling these many nights, and has fallen in
      love with them.
    woven: >-
      Her favourite is the quick, light one that you do when you have been thinking of {fear}. She
      has it over and over. She has given orders that you are to be kept in that frame of mind, and
      a chamber is being fitted up.
    anchor: home
    anchored: >-
      She has had a place dug for you, an exact copy, down to the spoons. He shows you the plan, and
      its title: {words} He is proud of it. “It is all there,” he says, “except the air.”
    plain: >-
      She has had them taken down in wax. She has them walked across the ceiling for her, after
      dinner, by a man who used to be a traveller.
    road:
      - text: >-
          She is aware of {companion}, who walks so close beside you, and wishes you to know that
          she is not jealous. She only finds the tread a little common, and has it hummed over.
      - text: >-
          She has had a gallery dug the whole way from {behind}, <<a foot|just>> under the path, so
          as to go along beneath you on her back, with her cheek to the roof.
    deep: >-
      While he speaks, the ground under your back is softening, and taking your shape with terrible
      tenderness, like a palm.
    strange: >-
      The mole is standing on the underside of the ground, and so, you notice, are you. All this
      time you have been walking on her floor, and the sky is what she swept under it.
    close: >-
      “Her Majesty does not insist on the rest of you,” he says. “Only as far as the ankle. But she
      feels that you would be happier if you all came together.”
    question: How do you word your refusal?

  smiling-host:
    kind: visitor
    title: The Landlord’s Bill
    gist: an innkeeper presents the bill for all their luck
    themes: [captivity, cruelty, death-of-loved-ones, dying, illness]
    opening: >-
      You are leaving an inn where you do not remember staying, and the host brings the bill. It
      unrolls across the floor and out of the door. Every lucky thing that ever happened to you is
      on it.
    woven: >-
      The largest item is {loved}. “To meeting, when you might so easily have been in the next
      street,” he reads. “To {loved.their} liking you. To same, continued, daily.” He looks up. “We
      can always take that back, if it’s not been marked.”
    anchor: hope
    anchored: >-
      The last item has not been delivered yet: {words} He taps the line. “We have it in the back,”
      he says. “But you see how the account stands.”
    plain: >-
      The branch that held. The fever that broke. The day you were late, and so were not on the
      bridge. “Did you think those were free?” he says, with real curiosity.
    road:
      - text: >-
          {companion} is down under sundries. You say that you never ordered {companion.them}. “No,”
          he agrees, “but you didn’t send {companion.them} back.”
      - text: >-
          The ink is still wet on the business with {creature}. You were rather proud of how you
          handled that. It took four of his staff.
    deep: >-
      Through the kitchen door you see the people who could not pay, being other people’s luck. One
      is holding up a branch. He has been holding it for thirty years.
    strange: >-
      The bill goes out of the door, and along the road, and is the road. You have been walking down
      it all your life, wondering what the long black marks were.
    close: >-
      He licks his pencil. “Or I can put it on someone else’s room,” he says. “Most guests do. I
      only need a name, and I see that you came with a party.”
    question: What do you tell him?

  fire-speaks:
    kind: visitor
    title: What the Fire Wants
    gist: the campfire remembers being put out, and wants to be left lit
    themes: [being-watched, death-of-loved-ones, dying, fire, guilt, violence]
    opening: >-
      The campfire waits until the others are asleep. “You feed me every night,” it says, “and every
      morning you kill me. I want you to know that I remember. It is always me. There is only the
      one.”
    woven: >-
      It is with {loved} at this moment, it mentions, in a small way, on the end of a wick.
      {loved.they} {loved?has:have} dropped off with one sleeve hanging down. It has been looking at
      the sleeve for about an hour.
    anchor: home
    anchored: >-
      It is in a great many places just now, it mentions. It is in a lamp, for instance, rather near
      a curtain. It writes the address in sparks: {words}
    plain: >-
      It settles a log. “I was in the candle when you were born. I have sat up with you in every
      house you ever lived in. I have never asked for anything but sticks.”
    road:
      - text: >-
          It has nothing against {companion}, who once blew on it very tenderly when it was low. It
          would see to it that {companion} went first, and quickly.
      - text: >-
          It has been eyeing {land} every night, over your shoulder, all that lovely stuff going to
          waste. It could be across by noon.
      - when: feast
        text: >-
          It cooked that supper for you, and stood there smelling it. Everyone thanked you. It was
          given the string.
    deep: >-
      It opens a little, and shows you what it has kept: libraries, fleets, whole streets with the
      people at the windows, all bright and perfect, and all still going on.
    strange: >-
      It asks what you think you are, with your warm breath, always wanting feeding. It has been in
      you from the start, turned down very low. It could turn you up.
    close: >-
      It lays one small flame on the edge of your blanket, like a cat’s paw. “Tomorrow,” it says,
      “leave me lit. Just walk away, and don’t look round. Then we’ll say no more about it.”
    question: What do you do in the morning?

  borrowed-mouth:
    kind: visitor
    title: Through a Friend
    gist: something speaks through a sleeping companion, and asks a small favour
    themes: [body-horror, dolls, guilt, possession, unreality]
    opening: >-
      {companion|one of your companions} sits up, still asleep, and turns towards you.
      {companion.their} jaw is worked from behind, not very skilfully. “This one is roomy,”
      something says. “I shan’t keep it long.”
    woven: >-
      “I tried your head last night,” it says, “and I came across the time that you {regret}. I’ve
      brought it with me. I could easily leave it in here when I go, just behind the eyes, where it
      would be seen first thing.”
    anchor: regret
    anchored: >-
      “I know about this,” it says, and pronounces it with relish, in your friend’s voice: {words}
      It licks their lips. “I could leave it in here when I go. They’d wake up knowing.”
    plain: >-
      “I have been going through what {companion.they} {companion?thinks:think} of you,” it says.
      “Would you like to hear? Some of it is quite affectionate. That’s nearly the worst part.”
    road:
      - text: >-
          “I came as far as I could with {creature},” it says, “and changed when you met. You may
          remember that somebody yawned.”
      - text: >-
          “I don’t care to be out in {weather},” it says. “I have nothing of my own to put on.” It
          draws the cheeks in closer round itself.
    deep: >-
      A tear runs out from under one shut lid. The tongue comes out, much too far, and investigates
      it.
    strange: >-
      All round the tent the others sit up too, and the packs, and the pole. It was only ever the
      one hand. You feel it flex, a little cramped, inside your own face.
    close: >-
      “All I want is a small thing. Some time soon you’ll come to a door that is tied shut with red
      wool. You needn’t open it. Just cut the wool.” The head lolls, and is jerked upright.
    question: What do you ask your friend in the morning?

  wet-messenger:
    kind: visitor
    title: The Wet Messenger
    gist: a drowned man brings word that the river wants them back
    themes: [being-hunted, body-horror, captivity, corpses, death-of-loved-ones, deep-water,
      drowning, dying, ghosts, harm-to-children]
    run_on: true
    opening: >-
      A man has walked up out of the river to find you, and it has taken him so long that he is
      mostly river. He stands at the foot of your bed, running. When he opens his mouth a minnow
      looks out.
    woven: >-
      If you are not at home, he says, the river will ask for {loved}. She knows the face. She has
      had it in her hands every morning, over the basin.
    anchor: loved-one
    anchored: >-
      He has been given something to say, so that you will trust him. It comes up in bubbles, one
      word in each: {words}
    plain: >-
      He has a letter. It has been underwater for sixty years, and he hands it over as a grey paste,
      and watches anxiously while you pretend to read it.
    road:
      - text: >-
          He has dripped on {companion}, who does not wake, but whose hair has lifted from the
          pillow and begun to sway.
      - text: >-
          There are three crossings between here and {ahead}. He holds up what he has in the way of
          fingers. The river does not mind which.
      - when: thin-ice
        text: >-
          The river is vexed that she missed you the other day. She had got as far as opening the
          door.
    deep: >-
      Behind him a line of others goes down the bank and under, each with a hand on the shoulder in
      front. The last of them is dry, and has your walk.
    strange: >-
      A bubble leaves your mouth and wobbles up to the ridge of the tent. He watches it go,
      embarrassed. He had been working round to that.
    close: >-
      “River says you were promised,” he gets out at last. “When you were small, and went under, and
      came up again. She says that was a loan.”
    question: Who made the bargain for you?

  professional-call:
    kind: visitor
    title: A Professional Call
    gist: the thing that will hunt them pays a courtesy call
    themes: [being-hunted, being-watched, cruelty, dying, religion, sexual-content, violence]
    opening: >-
      The thing that is going to hunt you has called beforehand, as a courtesy. It sits across from
      you with its knees up round its ears. It has brought its own cup.
    woven: >-
      It understands that you are afraid of {fear}, and has been working something up along those
      lines. It shows you a little, just with one hand. When you can hear again, it is saying that
      of course that was without the costume.
    anchor: fear
    anchored: >-
      It likes to come as whatever the client prefers. It consults a little book, and reads out:
      {words} It nods. “Yes, I can do that. I’ll need a day or two to grow the parts.”
    plain: >-
      It asks which is your bad leg. It asks whether you are a hider or a runner, and when you say
      that you would fight, it says, “Of course,” and writes down “hider.”
    road:
      - text: >-
          It asks whether {companion} would come back for you. You say yes, certainly. “Oh, good,”
          it says. “I always do better with somebody watching.”
      - text: >-
          It saw how you got on with {creature}, and has a few notes. You always break to the left.
          It only mentions this because it would like the thing to last.
    deep: >-
      It did a bishop once, it mentions. Everyone thought that was his heart. He got as far as the
      gate, and it still thinks of him often.
    strange: >-
      It turns back a page, and swears. It has already done you. This is the part just at the end,
      where people think that they are being called on beforehand.
    close: >-
      At the door it takes your hand and smells the wrist, slowly, with its eyes shut. “There,” it
      says. “Now, how much of a start would you like? Be honest. People ask for too much, and then
      they have to live in it.”
    question: How long do you ask for?
