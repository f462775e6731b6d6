// The club's five pieces. notation.js explains the bars, and arrange.js the form.
// metre: quavers in a bar. rubato: how much a closing bar slows.

const tarantella = {
  title: "Tarantella del settebello",
  metre: 6,
  quaversPerMinute: 348,
  rubato: 0,
  guitar: "B.cB.c",
  form: "intro minor chase minor+ major major+ minor coda+",
  sections: {
    intro: { bars: "Am: r*6 | E7: r*6 | Am: r*6 | E7: r*3 B4 C5 D5" },
    minor: {
      bars: `
      Am: E5*2 A4 C5 B4 A4   | Am: E5*2 A4 C5 D5 E5  | Dm: F5 E5 D5 A5*2 F5       | Am: E5*3 C5*2 E5 |
      E7: D5*2 G#4 B4 C5 D5  | Am: C5*2 A4 C5 D5 E5  | B7: F#5 E5 D#5 B4 C#5 D#5  | E: E5*3 r*2 B4 |
      Am: E5*2 A4 C5 B4 A4   | A7: E5*2 A4 C#5 D5 E5 | Dm: F5 E5 D5 A5*2 G5       | Dm: F5*3 D5 E5 F5 |
      Am/E: E5 A5 E5 C5 B4 A4 | E7: B4 C5 D5 E5*2 G#4 | Am: A4 C5 E5 A5*2 E5      | Am: A4*3 r*3`,
    },
    chase: {
      bars: `
      G7: G4 B4 D5 F5*2 F5  | G7: F5 E5 F5 G5*2 F5 | C: E5*2 C5 G4*2 C5     | C: E5*6 |
      G7: D5 E5 F5 B4*2 B4  | G7: B4 C5 D5 G5*2 F5 | C: E5 F5 E5 C5*2 D5    | C: E5*3 r*3 |
      A7: A4 C#5 E5 G5*2 G5 | Dm: F5 E5 F5 A5*3    | G7: G4 B4 D5 F5*2 F5   | C: E5 D5 E5 G5*3 |
      F: A5 G5 F5 C5*2 A4   | Dm: F5 E5 D5 A4*2 D5 | E7: B4*2 E5 G#5*2 E5   | E7: D5 C5 B4 G#4 B4 D5`,
    },
    major: {
      bars: `
      A: C#5*3 E5*3        | A: A5*5 G#5               | D: F#5*2 A5 F#5*2 D5   | A: E5*6 |
      E7: D5*3 B4 C#5 D5   | A: C#5*3 A4 B4 C#5        | B7: B4*2 D#5 F#5*2 A5  | E7: G#5*3 E5*2 D5 |
      A: C#5*3 E5*3        | A7: A5*3 G5*3             | D: F#5*2 A5 B5*2 A5    | Dm: F5*6 |
      A/E: E5*3 C#5 D5 E5  | E7: G#5 F#5 E5 D5 C#5 B4  | A: A4*2 C#5 E5*2 C#5   | A: A4*3 r*3`,
    },
    coda: {
      bars: `
      Dm: D5 E5 F5 A5*2 F5 | Am: C5 D5 E5 A5*2 E5 | E7: B4 C5 D5 G#5*2 E5 | Am: A5 E5 C5 A4*2 r |
      E7: E5*3 G#5*3       | Am: A5*6`,
    },
  },
};

const waltz = {
  title: "Valzer del mazziere",
  metre: 6,
  quaversPerMinute: 312,
  rubato: 0.08,
  guitar: "B.c.c.",
  form: "intro theme shadow theme+ trio~ trio+ theme coda+",
  sections: {
    intro: { bars: "G: r*6 | G: r*6 | D7: r*6 | D7: r*2 A4*2 C5*2" },
    theme: {
      bars: `
      G: B4*3 C5 D5*2      | G: G5*4 F#5 E5     | G: D5*3 B4 G4*2       | D7: A4*6 |
      Am: C5*3 D5 E5*2     | D7: A5*4 G5 F#5    | D7: E5*2 D5*2 C5*2    | G: B4*6 |
      G: B4*3 C5 D5*2      | G7: G5*4 A5 B5     | C: G5*3 E5 C5*2       | Cm: Eb5*4 G5*2 |
      G/D: D5*3 B4 G5*2    | D7: F#5 E5 D5 C5 A4*2 | G: G4*6            | G: G4*2 r*4`,
    },
    shadow: {
      bars: `
      Em: E5 F#5 G5 F#5 E5 B4 | Em: G5*4 E5*2 | B7: D#5 E5 F#5 E5 D#5 B4 | B7: A5*4 F#5*2 |
      Em: G5 A5 B5 A5 G5 E5   | Am: C5*2 E5*2 A5*2 | F#7: F#5*3 E5 C#5*2 | B7: D#5*4 B4*2 |
      Em: E5 F#5 G5 F#5 E5 B4 | E7: G#5*4 E5*2 | Am: A5 B5 A5 E5 C5 E5   | Am: A5*4 G5*2 |
      D/A: F#5*3 D5 A4*2      | A7: C#5*2 E5*2 G5*2 | D: F#5*4 E5*2      | D7: D5*2 A4*2 C5*2`,
    },
    trio: {
      guitar: "B.2.3.",
      bars: `
      C: E5*6        | C: G5*2 E5*2 C5*2 | F: A5*4 F5*2       | C: G5*6 |
      G7: F5*4 D5*2  | Am: E5*4 C5*2     | D7: D5*2 F#5*2 A5*2 | G7: G5*4 F5*2 |
      C: E5*6        | E7: G#5*2 E5*2 B5*2 | F: A5*4 G5 F5    | Dm: D5*4 F5*2 |
      C/G: E5*3 F5 G5*2 | G7: F5*2 B4*2 D5*2 | C: C5*6        | D7: D5*2 A4*2 C5*2`,
    },
    coda: { bars: "C: E5*3 F#5 G5*2 | Cm: Eb5*6 | G/D: D5*2 G5*2 B5*2 | D7: A5*4 F#5*2 | G: G5*6" },
  },
};

const mazurka = {
  title: "Mazurca della domenica",
  metre: 6,
  quaversPerMinute: 252,
  rubato: 0.06,
  guitar: "B.c.c.",
  form: "intro theme minor theme+ trio trio~ theme+ coda+",
  sections: {
    intro: { bars: "D: r*6 | A7: r*6" },
    theme: {
      bars: `
      D: A4*1.5 D5*.5 F#5*2 A5*2   | D: F#5*1.5 G5*.5 F#5*2 D5*2 | A7: E5*1.5 F#5*.5 G5*2 C#5*2 | D: D5 F#5 A4*4 |
      G: B4*1.5 D5*.5 G5*2 B5*2    | D: A5*1.5 G5*.5 F#5*2 D5*2  | E7: E5*1.5 F#5*.5 G#5*2 B4*2 | A7: C#5 E5 A4*4 |
      D: A4*1.5 D5*.5 F#5*2 A5*2   | B7: F#5*1.5 G5*.5 A5*2 D#5*2 | Em: E5*1.5 F#5*.5 G5*2 B5*2 | Gm: Bb5 A5 G5*4 |
      D/A: F#5*1.5 G5*.5 A5*2 F#5*2 | A7: G5 F#5 E5 B4 C#5*2     | D: D5*1.5 F#5*.5 A5*2 F#5*2  | D: D5*4 r*2`,
    },
    minor: {
      bars: `
      Bm: F#5 D5 B4*3 C#5  | F#7: C#5*1.5 D5*.5 E5*2 A#4*2 | Bm: B4 D5 F#5*3 B5    | F#7: A#5*2 F#5*4 |
      Em: G5 E5 B4*3 G5    | Bm: F#5*1.5 E5*.5 D5*2 B4*2   | E7: G#4 B4 E5*2 D5*2  | A7: C#5*2 E5 C#5 A4*2`,
    },
    trio: {
      bars: `
      G: D5*3 B4 D5 G5   | D7: F#5*2 C5*4 | D7: C5*3 A4 C5 F#5        | G: G5*2 B4*4 |
      E7: D5*3 B4 E5 G#5 | Am: A5*2 E5*4  | D7: F#5*1.5 E5*.5 D5*2 F#5*2 | G: G5*4 r*2`,
    },
    coda: { bars: "G: B4*1.5 D5*.5 G5*2 B5*2 | D/A: A5*4 F#5*2 | A7: G5*2 E5*2 C#5*2 | D: D5*6" },
  },
};

const barcarola = {
  title: "Barcarola delle lampare",
  metre: 6,
  quaversPerMinute: 150,
  rubato: 0.1,
  guitar: "B12321",
  form: "intro shore open shore~ open+ shore+ coda+",
  sections: {
    intro: { bars: "Em: r*6 | Am6: r*5 A4" },
    shore: {
      bars: `
      Em: B4*2 E5 G5*2 F#5 | Em: E5*3 B4*2 G4 | Am: A4*2 C5 E5*1.5 D5*.5 C5 | Em: B4*5 B4 |
      C: C5*2 E5 G5*2 A5   | Am: A5*2 G5 E5*2 C5 | B7: B4*2 D#5 F#5*1.5 E5*.5 D#5 | Em: E5*5 r`,
    },
    open: {
      bars: `
      D7: D5*2 F#5 A5*2 C5 | G: B4*2 D5 G5*3 | B7: F#5*2 G5 A5*2 D#5 | Em: E5*2 G5 B5*3 |
      Am: C6*2 B5 A5*2 E5  | G/D: G5*2 F#5 D5*2 B4 | C: E5*2 G5 E5*1.5 D5*.5 C5 | B7: B4*5 A4`,
    },
    coda: { bars: "Am: A4*2 C5 E5*3 | Em: G5*2 F#5 E5*2 B4 | F/A: C5*2 F5 A5*3 | B7: F#5*3 D#5*3 | E: E5*6" },
  },
};

const serenata = {
  title: "Serenata dell’ultima mano",
  metre: 8,
  quaversPerMinute: 176,
  rubato: 0.1,
  guitar: "B..1c.c.",
  form: "intro window moon window~ moon+ coda+",
  sections: {
    intro: { bars: "Dm: r*8 | A7: r*8" },
    window: {
      bars: `
      Dm: r A4 D5 E5 F5*3 E5 | Gm: D5*2 Bb4*6 | C7: r G4 C5 D5 E5*3 D5 | F: C5*2 A4*6 |
      Bb: r Bb4 D5 F5 Bb5*3 A5 | Gm: G5*3 F5 D5*2 Bb4*2 | E7: B4*2 D5 E5 G#5*2 E5*2 | A7: A5*3 G5 E5*4 |
      Dm: r A4 D5 E5 F5*3 E5 | D7: F#5*2 A5*4 C5*2 | Gm: Bb4*2 D5 G5 Bb5*3 A5 | Eb/G: G5*4 Eb5*3 Bb4 |
      Dm/A: A4*2 D5 E5 F5*3 D5 | A7: E5*3 F5 E5*2 C#5*2 | Dm: D5*8 | A7: r*4 A4 B4 C#5 E5`,
    },
    moon: {
      guitar: "B123B232",
      bars: `
      D: F#5*4 A5*3 F#5 | Em A7: G5*3 F#5 E5*4 | F#7: E5*3 C#5 F#5*3 E5 | Bm: D5*6 C#5 D5 |
      G: B4*2 D5 G5 B5*4 | Gm D/A: Bb5*3 G5 A5*2 F#5*2 | Em A7: G5*2 B4*2 C#5*2 E5*2 | D: D5*6 r*2`,
    },
    coda: {
      guitar: "B1232123",
      bars: "Gm: r G4 Bb4 D5 G5*4 | D/A: F#5*4 D5*2 A4*2 | Gm6 A7: Bb4*2 E5*2 G5*2 C#5*2 | D: D5*8",
    },
  },
};

export const PIECES = [tarantella, waltz, mazurka, barcarola, serenata];
