### Menus, matches, lessons and puzzles. `$game` is a game's name, such as kalah.
### The player is "sen". No suffix follows a variable, and a noun stays singular after a number.
### A name may be "Sen", so no verb agrees with it.

## Games

app-name = Mancala
seeds = { $count } { $game ->
    [togyzkumalak] kumalak
    [bestemshe] kumalak
   *[other] taş
}
holes = { $count } kuyulu
and-more = { $count } tane daha
random-start = Rastgele diziliş
for-fun = Eğlencelik
for-fun-note = Başlayan her zaman kazanabildiği için puan verilmez

## Common buttons

again = Tekrar
back = Geri
cancel = Vazgeç
close = Kapat
done = Bitti
next = Sonraki
ok = Tamam
previous = Önceki
skip = Atla
page-of = { $page } / { $pages }

## Title

play = Oyna
continue = Devam et
learn = Öğren
puzzles = Bulmacalar
my-games = Oyunlarım
settings = Ayarlar
quit = Çık
quit-unsaved = Son hamlelerin kaydedilemedi: depolama alanı dolu ya da engellenmiş. Başka bir yere yedeklersen kaybolmazlar.
quit-anyway = Yine de çık
save-elsewhere = Başka yere kaydet…
progress = İlerleme

## New game

new-game = Yeni oyun
start = Başla
usual-rules = Standart kurallar
options = Seçenekler
lesson = Ders
rules = Kurallar
seat-one = 1. Oyuncu (başlar)
seat-two = 2. Oyuncu
person = Kişi
rival = Rakip
add-name = Ad ekle
name-prompt = Ad
weaker = Daha zayıf
stronger = Daha güçlü
face-to-face = Karşılıklı
head-start = Avans
head-start-for = { $name }: +{ $count } avans
no-head-start = Yok

## The match

you = Sen
player-one = 1. Oyuncu
player-two = 2. Oyuncu
menu = Menü
undo = Geri al
redo = Yinele
hint = İpucu
moves = Hamleler
flip = Tahtayı çevir
result = Sonuç
your-move = Sıra sende
thinking = Düşünüyor…
sowing = Dağıtıyor…
waiting = Bekliyor
winner = Kazanan
game-over = Oyun bitti
help-first-move = Işıklı kuyulardan birini seç.
help-extra-move = Son taş hazineye düştü: bir daha oyna.
help-must-feed = Karşı bölge boş: oraya taş ver.
help-step = Sonraki adımı görmek için bas.
preview-capture = { $count } taş alır
preview-relays = { $count } aktarma
extra-move = Ek hamle
relay-counter = Aktarma × { $count }
tally = +{ $count }
grand-slam = { $taken ->
    [0] Silip süpürme: taş alınmaz
   *[other] Silip süpürme: bir kuyu bırakılır
}
must-feed = Boş bölgeye taş verilmeli
sweep = Herkes kendi bölgesini alır
score = { $first } – { $second }
refusal-empty = Bu kuyu boş
refusal-not-yours = Bu kuyu senin değil
refusal-not-your-turn = Sıra henüz sende değil
refusal-endless = Bu aktarma hiç bitmez
refusal-lone-seed = Önce daha dolu bir kuyu oyna
refusal-must-feed = Rakibine taş vermelisin
refusal-game-over = Oyun bitti
refusal-no-such-hole = Böyle bir kuyu yok
refusal-no-such-move = Böyle bir hamle yok
opponent = Rakip
left = kaldı
seeds-left = { $count } kaldı
few-left = { $name }: yalnızca { $count } taş kaldı.
series = Seri { $first } – { $second }
moment-big-capture = Büyük kazanç!
moment-chain = Art arda { $count }!
moment-comeback = Oyun döndü!
refusal-claimed = Bu kuyu rakibinin tuzdığı
refusal-must-capture = Taş alabiliyorsan almalısın
refusal-back-row = Ön sırandan oyna
refusal-too-few = Hamle için en az iki taş gerekir
refusal-house = Ev, öteki kuyuları bekler
refusal-barred = Bu kuyu bir hamle boyunca kilitli
refusal-wrong-way = Bu hamle öbür yöne gitmeli
refusal-no-safari = Bu hamlede safari yok
sweep-across = Kalan taşlar, bölgesi boşalanın
house-falls = Ev yıkıldı
help-enter = Hangi uçtan?
help-sow = Hangi yöne?
help-go-on = Durmak mı, safari mi?
decide-enter = Alınan taşları { $hole }. kuyudan dağıt
decide-sow = { $hole }. kuyuya doğru dağıt
decide-stop = Evde dur
decide-go-on = Safariye çık
decide-suggested = { $choice }, önerilen
manner-up = artan yönde
manner-up-safari = artan yönde, safariyle
manner-down = azalan yönde
manner-down-safari = azalan yönde, safariyle

## Hints: "The starred hole" + a reason + perhaps a proof

hint-plain = Yıldızlı kuyu { $reason }.
hint-with-proof = Yıldızlı kuyu { $reason }; { $proof }.
hint-told = { $hole }. kuyu. { $text }
hint-only-move = tek hamlen
hint-wins-now = oyunu kazandırır
hint-captures = { $count } taş alır
hint-extra-move = ek hamle kazandırır
hint-saves = { $count } taşını kurtarır
hint-threatens = { $count } taşı tehdit eder
hint-position = uzun vadede en iyisi
proof-draw = kusursuz oyunla berabere bitirir
proof-win = kusursuz oyunla kazanır
proof-loss = kusursuz oyuna karşı kaybeder
proof-win-by = kusursuz oyunla { $count } farkla kazanır
proof-loss-by = kusursuz oyuna karşı { $count } farkla kaybeder
hint-claims = tuzdık kazandırır
hint-banks = hazineye { $count } taş koyar
hint-bars = tehdit ettiği kuyuyu kilitler

## Pause and the end

pause = Duraklat
paused = Duraklatıldı
resume = Devam et
restart = Baştan başla
end-game = Oyunu bitir
how-to-play = Nasıl oynanır?
main-menu = Ana menü
saved-note = Her hamle Oyunlarım’a kaydedilir.
resign = Pes et
resign-question = Pes ediyor musun? Yenilgi sayılır.
offer-draw = Beraberlik öner
offer-draw-question = Oyun yeterince ilerlediyse ve rakibin önde değilse kabul eder.
agree-draw = Berabere bitir
agree-draw-question = İki oyuncu da oyunun berabere bitmesini kabul ediyor mu?
draw-declined = Rakibin devam etmek istiyor.
draw = Berabere
you-win = Kazandın
wins = Kazanan: { $name }
rematch = Rövanş
new-short = Yeni oyun
home = Ana menü
end-side-empty = { $rule ->
    [finisher] Taşları önce biten taraf, kalanları da aldı.
    [nobody] Bir bölge boşaldı. Kalan taşlar kimseye sayılmaz.
    [camp] Bir taraf bütün taşlarını kaybetti.
   *[other] Bir bölge boşaldı, kalan taşlar sahibine gitti.
}
end-majority = Kalan taşlar artık sonucu değiştiremez.
end-no-move = Sırası gelen oyuncunun geçerli hamlesi yoktu.
end-repetition = Konum tekrarlandı.
end-no-captures = 200 hamle boyunca taş alınmadı.
end-agreed = Oyuncular beraberlikte anlaştı.
end-resigned = Pes eden: { $name }.
end-you-resigned = Pes ettin.
unsaved-note = Son değişiklikler kaydedilmedi: depolama alanı dolu ya da engellenmiş. Oyun denemeyi sürdürüyor.
who-resigns = Kim pes ediyor?
name-resigns = Pes eden: { $name }
turning-point = Dönüm noktası: { $number }. hamle
end-front-row-empty = Bir tarafın ön sırası boşaldı.

## For screen readers

hole-label = { $whose ->
    [mine] Senin { $hole }. kuyun, { $seeds }
    [theirs] Rakibin { $hole }. kuyusu, { $seeds }
   *[named] { $name }, { $hole }. kuyu, { $seeds }
}
store-label = { $whose ->
    [mine] Senin hazinen, { $seeds }
    [theirs] Rakibin hazinesi, { $seeds }
   *[named] { $name }, hazine, { $seeds }
}
told-move = { $name }, { $hole }. kuyu: { $events }.
told-jump = { $moves ->
    [0] Başlangıç
   *[other] { $moves }. hamleden sonra
}. Sıra: { $name }.
told-in-store = hazinede bitti
told-in-hole = { $hole }. kuyuda bitti
told-across = karşı bölgede { $hole }. kuyuda bitti
told-capture = { $count } taş alındı
told-grand-slam = { $taken ->
    [0] silip süpürme, taş alınmadı
   *[other] silip süpürme, bir kuyu bırakıldı
}
told-extra-move = ek hamle kazanıldı
told-must-feed = boş kalan bölgeye taş verilmeli
told-score = skor { $first }, { $second }
told-left = kalan taşlar { $first } ve { $second }
reserve-label = { $whose ->
    [mine] Senin yedeğin, { $seeds }
    [theirs] Rakibin yedeği, { $seeds }
   *[named] { $name }, yedek, { $seeds }
}
told-entered = yedekten bir taş girdi
told-claimed = tuzdık alındı
told-barred = bir kuyu kilitlendi

## Review

second-try-task = Daha iyi bir hamle bul.
second-try-wrong = Bundan iyisi var. Başka bir hamle dene.
second-try-done = En iyi hamle bu.
second-try-rule = Oyununun { $number }. hamlesinde işaretli kuyuyu oynamıştın.

## Lessons and puzzles

daily-puzzle = Günün bulmacası
daily-instead = Ya da bir { $game } bulmacası
puzzle-number = Bulmaca { $number }
puzzle-tile = Bulmaca { $number }. { $goal }
puzzle-tile-solved = Bulmaca { $number }, çözüldü. { $goal }
puzzles-capture = Taş alan hamleyi bul
puzzles-gain = { $moves } hamlelik planlar
puzzles-win = { $moves } hamlede kazan
puzzles-solved = { $solved } / { $all } çözüldü
goal-capture = Tek hamlede { $seeds } al.
goal-gain = { $moves ->
    [one] Tek
   *[other] { $moves }
} hamlede rakibinden { $seeds } fazla al.
goal-win = { $moves ->
    [one] Tek hamlede kazan.
   *[other] { $moves } hamlede kazan.
}
puzzle-task = Sıra sende. Tek bir doğru hamle var.
puzzle-wrong = Bununla olmuyor. Başka bir hamle dene.
puzzle-done = Çözdün.
strategy = Strateji
show-me = Göster
your-side = Senin bölgen
your-inner-row = { $game ->
    [bao] Ön sıran
    [kujifunza] Ön sıran
   *[other] İç sıran
}
your-outer-row = { $game ->
    [bao] Arka sıran
    [kujifunza] Arka sıran
   *[other] Dış sıran
}
lesson-complete = Ders tamamlandı.
lesson-has-skipped = Sırada atladığın bir adım var.
item-done = { $item }, tamamlandı
item-to-do = { $item }, tamamlanmadı
puzzle-right = Doğru.
puzzle-reply = Doğru. Şimdi rakibin yanıtı…
puzzle-watch = Devamını izle…
puzzle-go-on = Buraya kadar doğru. { $count ->
    [one] Tek hamle kaldı
   *[other] { $count } hamle kaldı
}.
daily-solved = { $count ->
    [one] İlk denemede çözüldü.
   *[other] { $count } denemede çözüldü.
}
daily-hinted = { $count ->
    [one] İpucuyla çözüldü.
   *[other] İpucuyla, { $count } denemede çözüldü.
}
share-result = Sonucu paylaş
streak = Seri: { $count } gün
puzzle-run = Bulmaca koşusu
about-run = İlk hatana kadar gitgide zorlaşır.
best-run = Rekor: { $count }
run-over = Koşu bitti: { $count } bulmaca çözdün. Rekorun { $best }.
new-run = Yeni koşu
end-run = Koşuyu bitir
end-run-question = Koşu burada bitsin mi? Çözdüklerin sayılır.

## Sharing

share = Paylaş
share-by-link = Oyunun tamamı bağlantının içinde; herkes açabilir.
share-by-text = Oyunun tamamı kaydın içinde; herkes yapıştırabilir ya da açabilir.
copy-link = Bağlantıyı kopyala
copy-record = Kaydı kopyala
save-record = Dosyaya kaydet
other-formats = Resim ya da başka biçim
save-ogn = OGN olarak kaydet
open-file = Dosya aç
paste = Bağlantı ya da kayıt yapıştır
paste-short = Yapıştır
paste-prompt = Bağlantı ya da kayıt yapıştır
copied = Kopyalandı
open-game = Oyunu aç
guess-question = “{ $text }”, { $game } hamleleri olarak okunabiliyor. Oyun olarak açılsın mı?
imported = Eklenen oyun: { $count }. Zaten olan: { $known }.
save-published = Kulüp notasyonuyla kaydet

## Settings

volume = Ses
percent = %{ $percent }
speed = Hız
speed-step = Adım adım
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-instant = Anında
language = Dil
automatic = Otomatik
language-waits = Bağlantı yok. Bağlantı gelince dil değişecek.
by-game = Geleneksel
wood = Tahta
seed-set = Taşlar
setting-previous = { $name }, { $value }: önceki
setting-next = { $name }, { $value }: sonraki
previews = Hamle önizlemesi
rivals-speak = Rakipler konuşsun
hole-numbers = Kuyu numaraları
large-text = Büyük yazı
reduced-motion = Hareketi azalt
fullscreen = Tam ekran
shortcuts = Kısayollar
shortcut-move = Odağı taşı
shortcut-press = Bas ya da hamleyi bitir
shortcut-number = Kuyuyu numarasıyla oyna
shortcut-legend = Yuvarlak düğmeler oyun kumandası içindir.
key-enter = Enter
music = Müzik
vibration = Titreşim

## Rivals and progress

choose-game = Oyun seç
teach-me = Bana öğret
two-players = İki oyuncu
custom-game = Özel oyun
rivals = Rakipler
play-rival = { $name } ile oyna
next-rival = Sıradaki: { $name }
rival-tile = { $name }, { $all } üzerinden { $count } yıldız
rival-tile-next = { $name }, önerilen, { $all } üzerinden { $count } yıldız
rating-of = Puan { $rating }
your-rating = Puanın: { $rating }
rating-change = Puan { $rating } ({ $change })
rated = Puanlı
unrated = Puansız
go-unrated = Puansız oyna
unrated-question = İpucu almak, hamle geri almak ya da incelemeye bakmak bu oyunu puansız yapar. Kazanırsan yine bir yıldız alırsın.
forfeit-resign = Yenilgiyi kabul et, başla
forfeit-continue = O oyuna dön
forfeit-question = { $name } ile puanlı oyunun sürüyor. Sonraya bırakabilirsin ama yeni bir oyuna başlarsan o oyun yenilgi sayılır.
star-goal-1 = Bir oyun kazan
star-goal-2 = Yardımsız kazan
star-goal-3 = Yardımsız, en az { $count } farkla kazan
stars-of = { $count } / { $all } yıldız
results-legend = galibiyet – beraberlik – yenilgi
rivals-beaten = Yendiğin rakipler
boards = Tahtalar
star-count = { $count } yıldız
lessons = Dersler
no-rated-games = Puan almak için bir rakiple oyna.
reward-earned = Yeni! Kullan: { $name }
reward-next = { $name }: { $count } yıldız daha
reward-used = Kullanımda
graphics-lost = Mancala kapanmak zorunda: grafik aygıtı yanıt vermiyor.
graphics-full = Mancala kapanmak zorunda: grafik aygıtının belleği doldu.
graphics-failed = Mancala kapanmak zorunda: grafik sürücüsü hata bildirdi.
graphics-saved = Oyunun kaydedildi.
graphics-unsaved = Son değişikliklerin kaydedilemedi.
