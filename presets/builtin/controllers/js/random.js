/** SplitMix64: the same numbers on every platform, which a library's are not. */
export class Random {
  constructor(seed) {
    this.state = seed;
  }

  next() {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    let bits = this.state;
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
  }

  /** From 0 to just under 1. */
  share() {
    return Number(this.next() >> 11n) * 2 ** -53;
  }
}
