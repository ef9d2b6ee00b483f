use super::*;
#[test]
#[ignore]
fn fingerprint() {
    use std::hash::{Hash, Hasher};
    for kind in [GameKind::Kalah, GameKind::Mefuvha, GameKind::Oware] {
        let rules = Rules::new(kind);
        let mut h = std::hash::DefaultHasher::new();
        for (i, wood) in Wood::ALL.into_iter().take(7).enumerate() {
            let plan = BoardPlan::new(&rules, [0.5, 0.62, 0.8, 1.4, 1.8, 2.2, 3.0][i], i % 2 == 0);
            board(&plan, wood, 40.0).rgba.hash(&mut h);
            for place in rules.start().places() {
                format!(
                    "{:?}",
                    (
                        plan.hollow(place).centre,
                        plan.count_at(place),
                        plan.number_at(place),
                        heap(&plan, place, 40, 3)
                    )
                )
                .hash(&mut h);
            }
            seed_sheet(SeedSet::ALL[i], 10.0).rgba.hash(&mut h);
        }
        still(&rules, &rules.start(), Wood::Oak, SeedSet::Glass, 300).rgba.hash(&mut h);
        miniature(rules, &rules.start(), (Wood::Oak, SeedSet::Glass), [192, 112]).rgba.hash(&mut h);
        println!("{kind:?} {:x}", h.finish());
    }
}

#[test]
#[ignore]
fn gallery() {
    use crate::art::picture::Paint;
    use crate::art::sprites::{Shadow, Sprites};
    let games = [
        ("togyzkumalak", "12,2,0,41,x,3,18,1,1/0,11,x,1,2,3,24,2,0/22,19/1"),
        ("bestemshe", "1,0,13,2,5/0,3,1,4,0/14,7/1"),
        ("mangala", "1,0,9,2,5,0/0,3,1,4,0,2/14,7/1"),
        ("avalanche", "1,0,9,2,5,0/0,3,1,4,0,2/14,7/1"),
        ("bao", "0,1,0,3,0,0,2,0,0,2,4t,14h,0,1,0,0/1,0,0,2,0,0,0,0,0,3,2,6h,0,1,0,0/11,11/1"),
        ("kujifunza", "0,1,0,3,0,0,2,0,0,2,4,4,0,1,24,0/1,0,0,2,0,0,0,0,0,3,2,6,0,1,8,0/0,0/1"),
    ];
    for (name, late) in games {
        if !std::env::var("G").unwrap().contains(&name[..3]) {
            continue;
        }
        let rules = Rules::new(name.parse().unwrap());
        let (wood, set) =
            (Wood::for_pieces(rules.spec().pieces), SeedSet::for_pieces(rules.spec().pieces));
        let parts: Vec<&str> = late.split('/').collect();
        let mut late = rules.start();
        for (i, side) in Player::BOTH.into_iter().enumerate() {
            for (h, t) in parts[i].split(',').enumerate() {
                late.side_mut(side)[h] = t.trim_matches(['h', 't']).parse().unwrap_or(0);
                for (c, m) in
                    [('x', crate::rules::Mark::Claimed), ('t', crate::rules::Mark::Barred)]
                {
                    if t.contains(c) {
                        late.marks.set(side, m, Some(Hole::at(h)));
                    }
                }
            }
            late.stores[side] = parts[2].split(',').nth(i).unwrap().parse().unwrap();
        }
        if name == "togyzkumalak" {
            late.stores[Player::One] = 77;
        }
        let c = wood.cloth();
        let mut sheet = Picture {
            width: 1800,
            height: 1250,
            rgba: [c[0], c[1], c[2], 255].repeat(1800 * 1250),
        };
        let mut n = 0;
        let mut put = |_: &mut Picture, p: &Picture, c: Point| {
            n += 1;
            std::fs::write(
                format!(
                    "/tmp/artraw/{name}-{n}_{}x{}_{:+}{:+}.rgba",
                    p.width,
                    p.height,
                    c.x as i32 - p.width as i32 / 2,
                    c.y as i32 - p.height as i32 / 2
                ),
                &p.rgba,
            )
            .unwrap()
        };
        std::fs::write(
            format!("/tmp/artraw/{name}.cloth"),
            format!("rgb({},{},{})", c[0], c[1], c[2]),
        )
        .unwrap();
        for (w, h, c, position, labels) in [
            (1240.0f32, 640.0, point(640.0, 335.0), rules.start(), false),
            (480.0, 656.0, point(1540.0, 345.0), late, true),
            (1100.0, 560.0, point(570.0, 955.0), late, false),
            (329.0, 300.0, point(1330.0, 860.0), late, true),
        ] {
            let plan = BoardPlan::new(&rules, w / h, false);
            let scale = (w / plan.size[0]).min(h / plan.size[1]);
            let mut p = board(&plan, wood, scale);

            Sprites::new(set, &plan, scale, Shadow::Full).lay_all(&mut p, &plan, &position);
            for place in position.places().filter(|&p| labels && position.at(p) > 0) {
                let o = Outline::capsule(
                    if let Place::Store(_) = place { point(0.42, 0.3) } else { point(0.27, 0.22) }
                        * scale,
                );
                let m = middle_of(&p);
                p.stamp(m + Point::from(plan.count_at(place)) * scale, 40.0, |at| {
                    Paint::new(Rgb::grey(0.01), 0.8 * math::coverage(o.inside(at), 1.0))
                });
            }
            put(&mut sheet, &p, c);
        }
        put(&mut sheet, &miniature(rules, &late, (wood, set), [192, 112]), point(1650.0, 800.0));
        put(&mut sheet, &miniature(rules, &late, (wood, set), [96, 56]), point(1650.0, 920.0));
        put(&mut sheet, &still(&rules, &rules.start(), wood, set, 320), point(1450.0, 1130.0));
    }
}
#[test]
#[ignore]
fn speed() {
    for kind in GameKind::ALL {
        let rules = Rules::new(kind);
        let plan = BoardPlan::new(&rules, 2.0, false);
        let cpu = || {
            std::fs::read_to_string("/proc/thread-self/schedstat")
                .ok()
                .and_then(|s| s.split(' ').next()?.parse::<f64>().ok())
                .unwrap_or(0.0)
        };
        let (mut best, mut wall) = (f64::MAX, f64::MAX);
        for _ in 0..4 {
            let (t, w) = (cpu(), std::time::Instant::now());
            let p = board(&plan, Wood::for_pieces(rules.spec().pieces), 140.0);
            best = best.min((cpu() - t) / (p.width * p.height) as f64);
            wall = wall.min(w.elapsed().as_nanos() as f64 / (p.width * p.height) as f64);
        }
        println!("{kind:?} {best:.0} cpu {wall:.0} wall ns/px");
    }
}
