#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = ruzzle::Dictionary::from_bytes(bytes.to_vec());
    checks::forged_dictionary(bytes);

    // Most changes to a whole file shift its sections, and the loader refuses those. So the input
    // is also read as bytes to overwrite in a good file: two for the place, and one for the value.
    let Some((&choice, patches)) = bytes.split_first() else { return };
    let mut forged = checks::DICTIONARIES[usize::from(choice) % 2].to_vec();
    for &[low, high, value] in patches.as_chunks().0.iter().take(64) {
        let at = usize::from(u16::from_le_bytes([low, high])) % forged.len();
        forged[at] = value;
    }
    checks::forged_dictionary(&forged);
});
