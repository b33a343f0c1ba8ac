encounters:
  road:
    first-robbery: {hostile: true}
    turned-signs:
      kind: omen
      name: The scratched-out town
      text: >-
        On every signpost for a <<mile|kilometre>> the same name has been cut away. The shavings are
        still fresh.
      choice: Do you take the turning that it pointed to?
      secret: >-
        The townsfolk did it themselves. Something is coming for them that can read, but cannot ask
        the way.
      by_day: true
    empty-saddle:
      kind: omen
      name: The post horse
      text: >-
        A post horse trots by in a lather, keeping perfect time. Its rider's boots are still in the
        stirrups.
      choice: Do you catch it and open the bag?
      secret: >-
        The rider was lifted from above. The top letter warns the next town to keep everyone
        indoors.
    runaway-cart:
      kind: hazard
      name: Runaway cart
      text: >-
        There is a shout from the top of the rise, and a cart comes down it backward, shedding
        cheeses.
      passed: >-
        {who} gets everyone into the ditch with a moment to spare.
      failed: >-
        {who} dodges the cart and is felled by a cheese.
      harm: {severity: light}
      choice: The carter is a long way behind. How many do you give back?
      by_day: true
    washed-culvert:
      kind: hazard
      name: Hollow road
      text: The road rings hollow here. A stream has been eating it from beneath.
      passed: >-
        {who} hears the change and leads you along the verge.
      failed: >-
        {who} goes through to the armpits, and takes some getting out.
      harm: {delay: 60}
      choice: The next wagon will not be so lucky. Do you stop to mark it?
      by_day: true
