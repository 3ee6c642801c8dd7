// A flower, in the corner named by `this.screen` and `this.side`.

fn start() { become("alive") }

fn alive() { show(`flower.${this.screen}.${this.side}.alive`) }
fn alive_on_wilt() { become("dead") }

fn dead() { show(`flower.${this.screen}.${this.side}.dead`) }
fn dead_on_grow() { become("alive") }
