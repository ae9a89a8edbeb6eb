// Loaded before the judge, to set its calendar clock to TEST_CLOCK. The clock runs on from there.
const RealDate = Date;
const offset = RealDate.parse(process.env.TEST_CLOCK) - RealDate.now();

globalThis.Date = class extends RealDate {
  constructor(...given) {
    super(...(given.length > 0 ? given : [RealDate.now() + offset]));
  }

  static now() {
    return RealDate.now() + offset;
  }
};
