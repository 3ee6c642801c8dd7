//! A board that exists only behind a pseudo-terminal, with the limits of a real one.

mod firmware;

use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serialport::{SerialPort, TTYPort};

pub(crate) use self::firmware::Firmware;

const POLL: Duration = Duration::from_millis(5);
const TIME_BETWEEN_STATUSES: Duration = Duration::from_millis(20);

pub(crate) struct Emulator {
    line: TTYPort,
    /// Held open, or the terminal would hang up between games.
    far_end: TTYPort,
    /// Towards the board, and from it.
    noise: [Noise; 2],
    firmware: Firmware,
    time_for_a_cell: Duration,
}

impl Emulator {
    pub(crate) fn new(faults_in_a_hundred: u8, seed: u64, time_for_a_cell: Duration) -> io::Result<Self> {
        let (mut line, far_end) = TTYPort::pair()?;
        line.set_timeout(POLL)?;
        let noise = [0, 1].map(|way| Noise::new(faults_in_a_hundred, seed, way));
        Ok(Self { line, far_end, noise, firmware: Firmware::default(), time_for_a_cell })
    }

    pub(crate) fn port(&self) -> String {
        self.far_end.name().unwrap_or_default()
    }

    /// Runs until `show` fails. That is called whenever the board looks different.
    pub(crate) fn run(mut self, mut show: impl FnMut(&Firmware) -> io::Result<()>) -> io::Result<()> {
        let (mut busy_until, mut status_due) = (Instant::now(), Instant::now());
        show(&self.firmware)?;
        loop {
            let mut bytes = [0; 256];
            match self.line.read(&mut bytes) {
                Ok(count) => self.firmware.receive(&self.noise[0].spoil(&bytes[..count])),
                Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
                Err(error) => return Err(error),
            }
            while Instant::now() >= busy_until {
                self.firmware.tally.spoilt = self.noise.iter().map(|noise| noise.spoilt).sum();
                let Some(work) = self.firmware.obey_the_next() else { break };
                busy_until = Instant::now() + self.time_for_a_cell * work.cells;
                status_due = busy_until;
                if work.is_visible {
                    show(&self.firmware)?;
                }
            }
            if Instant::now() >= status_due && Instant::now() >= busy_until {
                status_due = Instant::now() + TIME_BETWEEN_STATUSES;
                self.send_a_status()?;
            }
        }
    }

    fn send_a_status(&mut self) -> io::Result<()> {
        // A wire keeps nothing for a listener who is not there, but a terminal does.
        if self.far_end.bytes_to_read()? > 1000 {
            self.far_end.clear(serialport::ClearBuffer::Input)?;
        }
        self.line.write_all(&self.noise[1].spoil(&self.firmware.status().bytes()))
    }
}

/// A bad line, which drops, doubles and corrupts whole packets.
struct Noise {
    in_a_hundred: u32,
    dice: Pcg32,
    packet: Vec<u8>,
    spoilt: u64,
}

impl Noise {
    fn new(in_a_hundred: u8, seed: u64, way: u64) -> Self {
        Self { in_a_hundred: in_a_hundred.into(), dice: Pcg32::new(seed, way), packet: Vec::new(), spoilt: 0 }
    }

    fn spoil(&mut self, bytes: &[u8]) -> Vec<u8> {
        if self.in_a_hundred == 0 {
            return bytes.to_vec();
        }
        let mut out = Vec::new();
        for &byte in bytes {
            self.packet.push(byte);
            if byte == 0 || self.packet.len() > u8::MAX.into() {
                let (mut packet, [chance, kind, at, bits]) =
                    (std::mem::take(&mut self.packet), [(); 4].map(|()| self.dice.next_u32()));
                let (is_spoilt, at) = (chance % 100 < self.in_a_hundred, at as usize % packet.len());
                match kind % 3 {
                    _ if !is_spoilt => {}
                    0 => packet.clear(),
                    1 => packet.extend_from_within(..),
                    _ => packet[at] ^= (bits as u8).max(1),
                }
                self.spoilt += u64::from(is_spoilt);
                out.extend(packet);
            }
        }
        out
    }
}
