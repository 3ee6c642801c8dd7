//! Pair cards that pass food on.

use super::{AnimalId, Link, Position, Refusal, Resolver, Source, Step, Trait, Trigger};

impl Position {
    /// The pair cards that have been set off, latest first.
    pub(crate) fn chain(&self) -> impl Iterator<Item = Trigger> {
        self.steps.iter().rev().map_while(|step| if let Step::Trigger(trigger) = step { Some(*trigger) } else { None })
    }

    fn check_it_gives(&self, Trigger { face, from, to }: Trigger) -> Result<(), Refusal> {
        if !self.herd.links.iter().any(|link| link.joins(face, from, to) && !link.has_fired) {
            return Err(Refusal::NotWaiting);
        }
        if face == Trait::Communication && self.bank == 0 {
            return Err(Refusal::EmptyBank);
        }
        self.herd.check_eating(self.herd.animal(to)?)
    }

    pub(crate) fn gives_food(&self, trigger: Trigger) -> bool {
        self.check_it_gives(trigger).is_ok()
    }

    /// A card that gives nothing is a real choice only if it might have given something later in the chain.
    pub(super) fn check_a_trigger(&self, trigger: Trigger) -> Result<(), Refusal> {
        match self.check_it_gives(trigger) {
            _ if !self.chain().any(|waiting| waiting == trigger) => Err(Refusal::NotWaiting),
            Err(Refusal::Waiting(..)) if self.chain().any(|other| self.gives_food(other)) => Ok(()),
            verdict => verdict,
        }
    }

    /// Of the chain that has that trigger. It is so if each animal can be reached in one way only, and feeding one
    /// changes nothing for another.
    pub(super) fn is_any_order_the_same(&self, trigger: Trigger) -> bool {
        let passes_food = |link: &&Link| matches!(link.face, Trait::Cooperation | Trait::Communication);
        let (mut reached, mut ends, mut red_ends) = (vec![trigger.from], 0, 0);
        let mut next = 0;
        while let Some(&id) = reached.get(next) {
            for link in self.herd.links.iter().filter(passes_food) {
                let Some(partner) = link.partner_of(id) else { continue };
                (ends, red_ends) = (ends + 1, red_ends + usize::from(link.face == Trait::Communication));
                if !reached.contains(&partner) {
                    reached.push(partner);
                }
            }
            next += 1;
        }
        let has_no_ring = ends / 2 < reached.len();
        let is_red_certain = red_ends == 0 || red_ends / 2 <= self.bank.into() && !self.herd.has_an_ambusher();
        let mut animals = reached.iter().filter_map(|&id| self.herd.animal(id).ok());
        has_no_ring
            && is_red_certain
            && self.chain().all(|other| reached.contains(&other.from))
            && animals.all(|animal| !animal.tally.is_a_ward && !animal.has(Trait::Viviparous))
    }
}

impl Resolver<'_> {
    pub(super) fn set_off_the_pairs(&mut self, id: AnimalId, is_red: bool) {
        for index in (0..self.position.herd.links.len()).rev() {
            let link = self.position.herd.links[index];
            let is_set_off = link.face == Trait::Cooperation || link.face == Trait::Communication && is_red;
            let Some(to) = link.partner_of(id).filter(|_| is_set_off && !link.has_fired) else { continue };
            let trigger = Trigger { face: link.face, from: id, to };
            if !self.position.chain().any(|waiting| waiting == trigger) {
                self.position.steps.push(Step::Trigger(trigger));
            }
        }
    }

    pub(super) fn fire(&mut self, trigger: Trigger) {
        let Some(depth) = self.position.chain().position(|waiting| waiting == trigger) else { return };
        self.position.steps.remove(self.position.steps.len() - 1 - depth);
        if self.position.gives_food(trigger) {
            let Trigger { face, from, to } = trigger;
            let links = self.position.herd.links.iter_mut();
            links.filter(|link| link.joins(face, from, to)).for_each(|link| link.has_fired = true);
            match face {
                Trait::Communication => self.reach(to, true),
                _ => self.receive(to, Source::Trait(face), 1),
            }
        }
    }
}
