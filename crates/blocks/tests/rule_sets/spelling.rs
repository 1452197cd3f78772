//! Rule sets in words, which links, files, settings and the history hold.

use fourfive_blocks::{Field, Preset, Rules, RulesError, Values};

#[test]
fn every_value_of_every_field_is_read_back_from_every_preset() {
    for (preset, field) in
        Preset::ALL.iter().flat_map(|it| Field::ALL.iter().map(move |field| (it, field)))
    {
        let values = match field.values {
            Values::Words(words) => Vec::from_iter(words.iter().map(ToString::to_string)),
            Values::Numbers(least, most) => vec![least.to_string(), most.to_string()],
        };
        for value in values.into_iter().filter(|_| field.of(preset.rules).is_some()) {
            let rules: Rules = format!("{},{}={value}", preset.name, field.name).parse().unwrap();
            assert_eq!((field.of(rules), rules.to_string().parse()), (Some(value), Ok(rules)));
        }
    }
}

#[test]
fn a_spelling_is_the_same_for_ever() {
    let spelt = |typed: &str| typed.parse::<Rules>().unwrap().to_string();
    assert_eq!(spelt(" League "), "league");
    assert_eq!(
        spelt("Row_ms = 0， hold=false,gravity=constant,"),
        "hold=off,gravity=constant,row-ms=0"
    );
    assert_eq!(
        spelt("league,previews=3"),
        "rotation=league,previews=3,spins=all,attack=league,margin=on,top-out=clutch"
    );
}

#[test]
fn a_fault_names_its_field() {
    let fault = |typed: &str| typed.parse::<Rules>().unwrap_err();
    for value in ["7", "-1", "2.5", "", "99999999999"] {
        let (field, values) = ("previews", Values::Numbers(0, 6));
        assert_eq!(
            fault(&format!("previews={value}")),
            RulesError::BadValue { field, value: value.into(), values }
        );
    }
    assert_eq!(fault("colour=on"), RulesError::UnknownField("colour".into()));
    assert_eq!(fault("retro,resets=3"), RulesError::Unused("resets"));
    assert_eq!(fault("leage"), RulesError::UnknownPreset("leage".into()));
}
