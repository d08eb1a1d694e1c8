// The test is wrong on purpose, so that the rehearsal also explains a mistake.
class Ball {
  constructor() {
    this.pos = createVector(random(400), random(400));
    this.size = random(20, 60);
  }

  show() {
    circle(this.pos.x, this.pos.y, this.size);
  }

  hits(other) {
    return this.pos.dist(other.pos) < this.size + other.size;
  }
}
