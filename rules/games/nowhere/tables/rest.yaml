camping:
  setup_minutes: 60
  shelter_minutes: 60
  wards_minutes: 60
  relight_minutes: 10
  fuel: 1
  forage: 1d4
  tended_wounds: 1
  species_per_drift: 5
  sessions_per_map: 3
  drift_relief: 1
  unsafe_chance: 2
  watch_hours: 2
  watches_a_night: 4
  most_watches: 2
  watch_imagination: 0.5
  all_night_bonus: 4
  qualities:
    desperate:
      name: Desperate
      text: Bare ground. Light rest at half rate, and it exhausts.
      mornings:
        - Every stone in the district has found its way under somebody's back.
        - It is less like waking than like giving up on sleep.
        - Nobody asks how anybody slept.
        - The ground has taken the warmth out of everyone, and looks no better for it.
        - Someone has the print of a root across one cheek.
      rate: 0.5
      exhaustion: 1
      effects: [{on: [detect-ambush], edge: -1}]
    basic:
      name: Basic
      text: It will do, but an ambush is harder to notice.
      mornings:
        - It takes a while to get everyone's knees working.
        - Boots are shaken out, and something small walks off offended.
        - The night was long, and had a draught in it.
        - Everyone claims to have had the worst spot.
        - The blankets come up stiff and are folded anyway.
      effects: [{on: [detect-ambush], bonus: -2}]
    comfortable:
      name: Comfortable
      text: Warm and dry, and better for Exhaustion.
      mornings:
        - One ember has lasted, and is coaxed into breakfast.
        - For a moment after waking, nobody remembers how far there is to go.
        - Something has walked once around the camp, politely, and gone away.
        - The ashes are still warm, and so, for once, is everyone's left foot.
        - Somebody is humming, and denies it.
        - The land is where it was left, more or less.
        - There is one more hollow in the ground than there were sleepers.
      wounds: 1
      relief: 2
      comfortable: true
    fortified:
      name: Fortified
      text: Morale rises, and attackers have disadvantage.
      mornings:
        - Tracks come up to the wards from three sides, and all of them turn back.
        - The last watch has nothing to report, and reports it at length.
        - Inside the wards, even the dust has not moved.
      wounds: 2
      relief: 2
      comfortable: true
      condition: slept-safe
    bastion:
      name: Bastion
      text: Everyone recovers fully.
      wounds: 2
      relief: 2
      comfortable: true
      heals_fully: true
  activities:
    cook: {name: Cook, part: needs, text: Hot food lifts everyone's morale tomorrow. Needs a fire.}
    craft: {name: Craft, text: "Mend what is torn, or turn materials into gear."}
    forage: {name: Forage, part: needs, text: Search near the camp for rations.}
    gather: {name: Gather materials, text: Search near the camp for things to craft with.}
    scout: {name: Scout, text: Look over the land ahead for sites and for tomorrow's way.}
    tend-wounds: {name: Tend wounds, text: "Heal an extra Wound, or treat frostbite."}
    stand-watch: {name: Stand watch all night, text: "Very hard to ambush, but no rest."}
    study:
      name: Study
      text: Pore over lore. The GM says what you learn.
      prompts:
        - What rule of this land do they work out?
        - Which thing that the party believes turns out to be wrong?
        - Who came this way before, and what did they leave out of their account?
        - What is the old name of this place, and why was it changed?
        - Two accounts of the way ahead disagree, and both are right. How?
        - What do the people here never do after dark, and what became of the last who did?
        - Which thing in the party's baggage is worth more here than they knew?
        - What used to be here, and where has it got to?
        - One mark on the map was put there to keep people away. From what?
        - Which harmless thing that they passed today is only harmless at this season?
        - What does the most dangerous creature in these parts go out of its way to avoid?
        - Someone has corrected their notes in the margin. What was the mistake?
        - A children's rhyme turns out to be directions. To where?
        - Which of the party's habits counts here as a promise?
        - What sign does this land give, a little before it changes?
        - Who claims this ground, and what do they take for rent?
        - What is the cure for the commonest trouble here, and why is it so seldom taken?
        - Every traveller's account breaks off at the same place. What is the last thing mentioned?
        - Which old quarrel explains why the road goes the long way round?
        - What have they been calling by the wrong name, and what has been answering?
    commune:
      name: Commune
      text: Call to the spirits of the place. The GM answers for them.
      prompts:
        - What does the spirit of this place want from the party?
        - It answers one question truly. What does it ask in return?
        - It has mistaken them for someone else. Whom?
        - It is afraid of something on the road ahead. What?
        - The party has camped on something that belongs to it. What?
        - It has a message for the spirit of the next place. What, and why can it not go itself?
        - It was fond of the last travellers, and kept something of theirs. What?
        - It has been doing the party a favour all day, unthanked. What?
        - Its news is a hundred years old. Which part still matters?
        - It will not speak while one of the party is listening. Which, and why?
        - Two spirits answer, and each says to ignore the other. What do they agree on?
        - It wants to borrow something until morning. What, and in what state does it come back?
        - It counts one more in the party than they do. What can it say about the other?
        - It has forgotten what it is the spirit of. What clues are there?
        - It offers a quiet night, if they keep one rule. What is the rule?
        - Somebody has been asking it about the party. What did it tell them?
        - It has no words, and answers with the smoke. What does it show?
        - It is very new, and they are the first people it has met. What does it get wrong?
        - It was promised something by a traveller who never came back. What?
        - It would like to come along. What would it ride in, and what would become of this place?
  downtime:
    species: {name: Study fauna and flora, text: Enough new species ease Drift.}
    seek: {name: Seek a known species, text: "Find one that you have documented, and gather from it."}
    craft: {name: Craft or repair, text: "Mend what is torn, or turn materials into gear."}
    mapping: {name: Map the domain, text: A finished map eases Drift., session_minutes: 360}
    meditate: {name: Meditate, text: A long rest spent so eases Drift., session_minutes: 0}
    train: {name: Train, text: Sessions are counted on the sheet.}
    socialise:
      name: Share stories
      session_minutes: 0
      text: A question to talk over before sleep.
      prompts:
        - What did you leave unfinished at home?
        - Which of the others did you misjudge at first?
        - What would make you turn back?
        - What do you miss that you never liked?
        - What have you carried all this way and never used?
        - What is the last thing that you are sure really happened?
        - Who would come looking for you?
        - What did you see today that you have not mentioned?
        - What is the first thing that you will eat when this is over?
        - What do they say about you at home, and how much of it is fair?
        - Who taught you the most useful thing that you know?
        - What did you believe for far too long?
        - What is the worst advice that you ever followed?
        - Which of us would you send to break bad news?
        - What were you going to be?
        - What is the best thing that you ever stole, or nearly?
        - Whose voice do you hear when you are about to do something stupid?
        - Where is the best place that you ever slept?
        - What do you still owe, and who to?
        - What have you been called, besides your name?
        - What will you leave out, when you tell this at home?
        - Which place that we have passed could you have stayed in?
        - What are you good at that has never once come in useful?
        - When did you last think that we were not going to make it?
        - What would you like us to do with your things?
        - Who did you not say goodbye to?
        - What rule were you brought up with that nobody else has heard of?
        - Which of our habits have you caught?
        - What is the smallest thing that you have never forgiven?
        - If you began to change out here, how would we know?
        - What has stopped seeming strange to you?
        - What were you doing, the last time that you were perfectly happy?
        - Which lie have you told so often that you can picture it?
        - Who would be most surprised to see you now?
        - What did a stranger once do for you?
        - Which song do you know all the way through, and who is to blame?
        - What have you lost that you still look for?
        - If this land offered to keep one thing just as it is, what would you give it?
        - What have you been meaning to ask one of us?
        - Which day would you have again, without changing anything?

resting:
  short_minutes: 60
  longest_short_minutes: 60
  shortest_minutes: 10
  short_per_day: 2
  deep_hours: 6
  deep_again_on: 1
  extended_wounds: 2
  longest_stay: 30
  regimes:
    rest:
      has_modes: true
      even_hours: 6
      odd_hours: 8
      interrupted: {25: 0.5, 50: 0.75, 75: 1}
      short:
        light:
          text: 1 Reach, 1 State and some Imagination
          reach: {points: 1, attributes: 1}
          states: {points: 1, attributes: 1}
          imagination: 1d6!
        heavy:
          text: 1 Reach and 1 State for each attribute, and some Imagination
          reach: {points: 1}
          states: {points: 1}
          imagination: 1d6!
          dreams: [nightmare, nightmare, neither, neither, dream, dream]
      long:
        light:
          text: One attribute's Reach and States. Can take downtime.
          notes: {dreams: No dreams.}
          reach: {attributes: 1}
          states: {attributes: 1}
          imagination: 1d6!
        heavy:
          text: All Reach and a Wound.
          notes: {dreams: May dream., needs: Needs shelter.}
          reach: {}
          wounds: 1
          camp_bonus: true
          fracture_when: comfortable
          imagination: 1d6!
          dreams: [nightmare, nightmare, neither, neither, dream, dream]
        deep:
          text: Nearly everything, for 1 Drift. Needs quiet.
          notes: {dreams: Will dream., needs: Needs shelter.}
          reach: {}
          states: {}
          wounds_each: 1
          camp_bonus: true
          fracture_when: comfortable
          imagination: all
          drift: 1
          dreams: [nightmare, nightmare, nightmare, dream, dream, dream]
    exploration:
      even_hours: 6
      odd_hours: 8
      interrupted: {}
      harm_interrupts: true
      short:
        light: {text: A Wound and some Reverie, wounds: 1, reverie: 1d3}
      long:
        light:
          text: Wounds equal to Forma, all Reverie, and a Fracture somewhere safe
          wounds_as: forma
          reverie: all
          fracture_when: safe
    environment:
      even_hours: 8
      odd_hours: 8
      interrupted: {25: 0.5, 50: 0.75, 75: 1}
      short:
        light: {text: 1 Reach, reach: {points: 1, attributes: 1}}
      long:
        light: {text: All Reach and a Wound, reach: {}, wounds: 1, camp_bonus: true}
