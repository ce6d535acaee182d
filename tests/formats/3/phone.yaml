title: Årsfesten
language: en
groups: 10
scorer: {site: "https://example.org/skepp"}
# Too many names for one code.
players:
  - Alexandra Abrahamsson
  - Bernhard Abrahamsson
  - Charlotte Abrahamsson
  - Dominique Abrahamsson
  - Elisabeth Abrahamsson
  - Ferdinand Abrahamsson
  - Gabriella Abrahamsson
  - Henrietta Abrahamsson
  - Alexandra Bergendahl
  - Bernhard Bergendahl
  - Charlotte Bergendahl
  - Dominique Bergendahl
  - Elisabeth Bergendahl
  - Ferdinand Bergendahl
  - Gabriella Bergendahl
  - Henrietta Bergendahl
  - Alexandra Christiansen
  - Bernhard Christiansen
  - Charlotte Christiansen
  - Dominique Christiansen
  - Elisabeth Christiansen
  - Ferdinand Christiansen
  - Gabriella Christiansen
  - Henrietta Christiansen
  - Alexandra Danielsson
  - Bernhard Danielsson
  - Charlotte Danielsson
  - Dominique Danielsson
  - Elisabeth Danielsson
  - Ferdinand Danielsson
  - Gabriella Danielsson
  - Henrietta Danielsson
  - Alexandra Engelbrekt
  - Bernhard Engelbrekt
  - Charlotte Engelbrekt
  - Dominique Engelbrekt
  - Elisabeth Engelbrekt
  - Ferdinand Engelbrekt
  - Gabriella Engelbrekt
  - Henrietta Engelbrekt
