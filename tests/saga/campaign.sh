#!/bin/sh
# A whole campaign in the terminal, to run and to learn from. Start it in an empty folder, with muster on the PATH.
# It leaves tallow.muster, which `muster -c tallow.muster` opens on the page, and two Books of annals.
# The seeds make the dice fall the same each time; in your own game, leave them out.
set -euv

m() { muster -c tallow.muster "$@"; }

muster new tallow.muster --company "The Tallow Men"
m calendar set --today "1 Frost 412"
m book "The Short Candle" --date "1 Frost"

# Stranded, on the first day of winter.
m person add "Aldous Tallow" --role commander
m recruit "Old Wicks" --count 40 --weapon spear --armor medium --training trained --captain "Hesper Crake"
m recruit Snuffers --count 18 --type archers --armor medium --training trained
m person add "Brann Oakes" --role sergeant
m stores add rations 1500
m stores add coin 3000
m bury "Aldous Tallow" --reason "the bridge went down under him"
m promote "Hesper Crake" --role commander
m note "Our employer lies under the same bridge. We go north, since nobody there has heard of us."

# The map is blank until it is walked. A march stops whenever something happens.
m march plan 1008
m march 1008 --seed 1
m march --seed 2
m map place Candlewick --kind ruin
m map claim Candlewick
m advance --until "13 Frost" --seed 3

# Civilians work at a holding, a garrison earns a tithe, and a patron makes up the rest.
m recruit "Fen folk" --count 24 --status civilian
m map place Eelmarket --at 1107 --kind village
m party detach "Eel Guard" --unit "10 Old Wicks" --place Eelmarket
m map garrison --party "Eel Guard" --tithe 100
m deal add "Orrin Abbey" --receive "90 rations" --every 1 --until spring
m status

# A battle from the roster. Without the pipe, `play` asks for each order and roll.
m engage "24 Reed Knives" --title "The fight in the reeds" --auto-dice --seed 4
echo finish | m play --battle 1
m aftermath
# You are the referee, and --set overrules the dice.
m aftermath apply --outcome victory --set "Old Wicks: 0 dead, 0 wounded" --set "Snuffers: 0 dead, 0 wounded" \
  --set "Reed Knives: 4 dead, 0 wounded, 20 captured, 0 fled"
m prisoners recruit "Reed Knives (prisoners)"

# A feud that is settled by talk makes an ally.
m encounter meet Ferrymen --count 30 --type infantry --reaction hostile
m encounter talk --modifier 2 --seed 5
m encounter settle peace --cost 50 --reason "the ferry stays theirs"
m advance --until "1 Longnight" --seed 6
m engage "110 Ash Choir, trained, light armor" --ally "30 Ferrymen, axes" --flanking Ferrymen --title "The causeway" \
  --auto-dice --seed 7
echo finish | m play --battle 2
m aftermath apply
m prisoners ransom "Ash Choir (prisoners)"
m advance --until spring --seed 8

# Each party lives its own days; the garrison catches up as it rejoins.
m deal end Eelmarket
m party set "Eel Guard" --place Candlewick
m party rejoin "Eel Guard" --seed 9
m holding cede Candlewick "Orrin Abbey" --with-civilians
m chart

m book "The Heir of Marrack"
m contract add "The Dowager" "Bring [[Ysolde]] to her seat" --pay 4000 --advance 1000 --deadline summer
m person add Ysolde --role "under escort" --status civilian
m hire "Long Tapers" --count 34 --type pikemen --armor medium --training trained --captain "Dorrit Vane"
m person add "Mother Sill" --role medic --cost 40
m person add Quill --role "hedge wizard" --resource spells=2
m buy rations 5000

# Mountains are slow, and a storm there lays people up.
m map paint mountains 1007 1006
m map weather severe
m march 1006 --seed 10
m march --no-events

# An ambush, and what is made of it.
m engage "14 Outriders, cavalry" --ambush --title "The ambush at the well" --auto-dice --seed 11
echo finish | m play --battle 3
m aftermath apply
m prisoners free "Outriders (prisoners)" --message "Ysolde lives" --to "The barracks" --seed 12
m rumour spread Wellgate "She has her father's ring" --modifier 2 --seed 13
m encounter meet Bailiffs --count 45 --type cavalry --seed 14
m encounter settle withdraw --reason "the town would not open to them"

# The enemy comes to us. --preview gives the odds of a plan, and changes nothing.
m force add "Grey Lances" --at 1005 --count 68 --type cavalry --armor light --chase nearest --seed 30
m advance week --seed 15
m encounter fight --open --preview
m encounter fight --hidden "Long Tapers" --unit "Long Tapers" --unit Snuffers --cover Snuffers --distance 3 \
  --title "The hedge of pikes" --auto-dice --seed 16
echo finish | m play --battle 4
m aftermath apply
m prisoners free "Grey Lances (prisoners)"

# A force that chases the nearest party can be drawn off another.
m party detach "Quiet Road" --unit "6 Snuffers" --unit "Brann Oakes" --unit Ysolde
m map place Marrack --at 1003 --kind city
m force add "Ducal Foot" --at 1022 --count 200 --type infantry --chase nearest --seed 30
m march Marrack --party "Quiet Road" --no-events
m march 1306 --no-events
m map list
m force remove "Ducal Foot"
m march Marrack --no-events
m party rejoin "Quiet Road" --seed 17

# The title is tried by arms.
m faction add "Duchy of Marrack" --rank duchy --seat Marrack --ruler "Odo the Uncle" --seed 18
m engage "Sir Maul, axe, light armor" --kind duel --unit "Hesper Crake" --title "The trial by arms" --auto-dice --seed 19
echo finish | m play --battle 5
m aftermath apply
m faction title Marrack --to Ysolde
m dismiss Ysolde --reason "she has a duchy to run"
m contract close "The Dowager"
m oracle roll d6 --reading "Days that the feast lasted." --seed 20

# From here the duchies move by themselves, once a month.
m factions generate --duchies 1 --seed 21
m advance month --seed 22
m factions turn
m factions run --seed 23

m roster
m export book --book 1 book-1.html
m export book --book 2 book-2.html
m check
