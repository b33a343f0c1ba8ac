switches:
  units:
    name: Units
    default: imperial
    options:
      imperial: miles, feet, pounds, gallons and °F
      metric: kilometres, metres, kilograms, litres and °C
