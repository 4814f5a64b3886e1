import SwiftData
import Testing

@Model private final class Wide {
    var p0 = 0
    var p1 = ""
    var p2 = 0.0
    var p3 = false
    var p4 = 0
    var p5 = ""
    var p6 = 0.0
    var p7 = false
    var p8 = 0
    var p9 = ""
    var p10 = 0.0
    var p11 = false
    var p12 = 0
    var p13 = ""
    var p14 = 0.0
    var p15 = false
    var p16 = 0
    var p17 = ""
    var p18 = 0.0
    var p19 = false
    var p20 = 0
    var p21 = ""
    var p22 = 0.0
    var p23 = false
    var p24 = 0
    var p25 = ""
    var p26 = 0.0
    var p27 = false
    var p28 = 0
    var p29 = ""
    var p30 = 0.0
    var p31 = false
    var p32 = 0
    var p33 = ""
    var p34 = 0.0
    var p35 = false
    var p36 = 0
    var p37 = ""
    var p38 = 0.0
    var p39 = false
    var p40 = 0
    var p41 = ""
    var p42 = 0.0
    var p43 = false
    var p44 = 0
    var p45 = ""
    var p46 = 0.0
    var p47 = false
    var p48 = 0
    var p49 = ""
    var p50 = 0.0
    var p51 = false
    var p52 = 0
    var p53 = ""
    var p54 = 0.0
    var p55 = false
    var p56 = 0
    var p57 = ""
    var p58 = 0.0
    var p59 = false
    var p60 = 0
    var p61 = ""
    var p62 = 0.0
    var p63 = false
    var p64 = 0
    var p65 = ""
    var p66 = 0.0
    var p67 = false
    var p68 = 0
    var p69 = ""
    var p70 = 0.0
    var p71 = false
    var p72 = 0
    var p73 = ""
    var p74 = 0.0
    var p75 = false
    var p76 = 0
    var p77 = ""
    var p78 = 0.0
    var p79 = false
    var p80 = 0
    var p81 = ""
    var p82 = 0.0
    var p83 = false
    var p84 = 0
    var p85 = ""
    var p86 = 0.0
    var p87 = false
    var p88 = 0
    var p89 = ""
    var p90 = 0.0
    var p91 = false
    var p92 = 0
    var p93 = ""
    var p94 = 0.0
    var p95 = false
    var p96 = 0
    var p97 = ""
    var p98 = 0.0
    var p99 = false
    var p100 = 0
    var p101 = ""
    var p102 = 0.0
    var p103 = false
    var p104 = 0
    var p105 = ""
    var p106 = 0.0
    var p107 = false
    var p108 = 0
    var p109 = ""
    var p110 = 0.0
    var p111 = false
    var p112 = 0
    var p113 = ""
    var p114 = 0.0
    var p115 = false
    var p116 = 0
    var p117 = ""
    var p118 = 0.0
    var p119 = false
    var p120 = 0
    var p121 = ""
    var p122 = 0.0
    var p123 = false
    var p124 = 0
    var p125 = ""
    var p126 = 0.0
    var p127 = false
    var p128 = 0
    var p129 = ""
    var p130 = 0.0
    var p131 = false
    var p132 = 0
    var p133 = ""
    var p134 = 0.0
    var p135 = false
    var p136 = 0
    var p137 = ""
    var p138 = 0.0
    var p139 = false
    var p140 = 0
    var p141 = ""
    var p142 = 0.0
    var p143 = false
    var p144 = 0
    var p145 = ""
    var p146 = 0.0
    var p147 = false
    var p148 = 0
    var p149 = ""
    var p150 = 0.0
    var p151 = false
    var p152 = 0
    var p153 = ""
    var p154 = 0.0
    var p155 = false
    var p156 = 0
    var p157 = ""
    var p158 = 0.0
    var p159 = false
    var p160 = 0
    var p161 = ""
    var p162 = 0.0
    var p163 = false
    var p164 = 0
    var p165 = ""
    var p166 = 0.0
    var p167 = false
    var p168 = 0
    var p169 = ""
    var p170 = 0.0
    var p171 = false
    var p172 = 0
    var p173 = ""
    var p174 = 0.0
    var p175 = false
    var p176 = 0
    var p177 = ""
    var p178 = 0.0
    var p179 = false
    var p180 = 0
    var p181 = ""
    var p182 = 0.0
    var p183 = false
    var p184 = 0
    var p185 = ""
    var p186 = 0.0
    var p187 = false
    var p188 = 0
    var p189 = ""
    var p190 = 0.0
    var p191 = false
    var p192 = 0
    var p193 = ""
    var p194 = 0.0
    var p195 = false
    var p196 = 0
    var p197 = ""
    var p198 = 0.0
    var p199 = false

    init() {}
}

struct WideModelTests {
    @Test func twoHundredPropertiesAreSavedChangedAndSearched() throws {
        let folder = TemporaryFolder()
        let context = try folder.open(Wide.self)
        try context.transaction { for _ in 0..<30 { context.insert(Wide()) } }
        try context.transaction {
            for (index, model) in try context.all(Wide.self).enumerated() {
                model.p0 = index
                model.p196 = -index
                if index % 2 == 1 { model.p197 = "odd" } else { model.p199 = true }
            }
        }
        let odd = FetchDescriptor(predicate: #Predicate<Wide> { $0.p197 == "odd" }, sortBy: [SortDescriptor(\.p196)])
        #expect(try folder.open(Wide.self).fetch(odd).map(\.p0) == Array(stride(from: 29, to: 0, by: -2)))
        #expect(
            try folder.shell("SELECT sum(p199), (SELECT count(*) FROM pragma_table_info('Wide')) FROM Wide") == "15|201"
        )
    }
}
